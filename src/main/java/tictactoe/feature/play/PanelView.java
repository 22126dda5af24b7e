package tictactoe.feature.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.components.container.ContainerChildComponent;
import net.dv8tion.jda.api.components.selections.EntitySelectMenu;
import net.dv8tion.jda.api.components.selections.SelectOption;
import net.dv8tion.jda.api.components.selections.StringSelectMenu;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import org.apache.commons.lang3.StringUtils;
import tictactoe.common.Named;
import tictactoe.common.Refusal;
import tictactoe.common.Venue;
import tictactoe.feature.Registry;
import tictactoe.lineup.Level;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.MessageBody;
import tictactoe.rules.Variant;
import tictactoe.text.GameText;
import tictactoe.text.Words;

/** The private panel from which any game can be started. Its two choices are in its buttons and menus. */
public record PanelView(Variant board, Level level) {
    /** A menu's option has room for a description of this length. */
    private static final int DESCRIPTION = 100;

    public static Button opener(Variant board, ButtonStyle style, Words words) {
        return ButtonId.of(PlayAction.NEW_GAME, board.code()).button(style, words);
    }

    static Optional<PanelView> of(ButtonId id) {
        return Variant.withCode(id.subject())
                .flatMap(board -> Level.EASY.step(id.argument()).map(level -> new PanelView(board, level)));
    }

    /** It offers only what can be done in this place. */
    MessageBody body(Venue venue, List<Registry.Entry> entries, Words words) {
        GameText text = new GameText(words, board);
        List<ContainerChildComponent> parts = new ArrayList<>();
        parts.add(TextDisplay.of("### " + words.say("button.new-game") + "\n**" + board.id() + "** " + text.rule()));
        parts.add(menu(
                PlayAction.PICK_BOARD,
                Stream.of(Variant.values()).map(each -> option(each.id(), each, new GameText(words, each).rule()))));
        parts.add(menu(
                PlayAction.PICK_LEVEL,
                Stream.of(Level.values())
                        .map(each ->
                                option(text.botChoice(each), each, words.say("level." + each.id() + ".meaning")))));
        List<Button> buttons = new ArrayList<>(List.of(id(PlayAction.PLAY_BOT).button(ButtonStyle.PRIMARY, words)));
        if (!venue.isChatWithBot()) {
            parts.add(ActionRow.of(
                    EntitySelectMenu.create(id(PlayAction.PICK_MEMBER).toString(), EntitySelectMenu.SelectTarget.USER)
                            .setPlaceholder(StringUtils.abbreviate(words.say("panel.member"), DESCRIPTION))
                            .build()));
            buttons.add(id(PlayAction.OPEN_CHALLENGE).button(ButtonStyle.SECONDARY, words));
        }
        for (Registry.Entry entry : entries) {
            if (venue.isJoinedGuild() || !entry.needsGuild()) {
                buttons.add(id(entry.action()).button(ButtonStyle.SECONDARY, words));
            }
        }
        parts.add(ActionRow.of(buttons));
        return new MessageBody(parts);
    }

    /** For a member who may start nothing here: why, and the entries that no guild has a say in. */
    MessageBody barred(Refusal objection, List<Registry.Entry> entries, Words words) {
        return MessageBody.of(
                words.say(objection.key(), objection.arguments()),
                entries.stream()
                        .filter(entry -> !entry.needsGuild())
                        .map(entry -> id(entry.action()).button(ButtonStyle.SECONDARY, words))
                        .toList());
    }

    private ActionRow menu(Named action, Stream<SelectOption> options) {
        return ActionRow.of(StringSelectMenu.create(id(action).toString())
                .addOptions(options.toList())
                .build());
    }

    private SelectOption option(String label, Named value, String description) {
        return SelectOption.of(label, value.id())
                .withDescription(StringUtils.abbreviate(description, "…", DESCRIPTION))
                .withDefault(value == board || value == level);
    }

    private ButtonId id(Named action) {
        return new ButtonId(action, board.code(), 0, List.of(Level.values()).indexOf(level));
    }
}
