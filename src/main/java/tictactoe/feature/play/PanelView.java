package tictactoe.feature.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.components.selections.EntitySelectMenu;
import net.dv8tion.jda.api.components.selections.SelectOption;
import net.dv8tion.jda.api.entities.emoji.Emoji;
import org.apache.commons.lang3.StringUtils;
import tictactoe.common.Named;
import tictactoe.common.Refusal;
import tictactoe.common.Result;
import tictactoe.common.Venue;
import tictactoe.feature.Registry;
import tictactoe.feature.ladder.Climb;
import tictactoe.game.Match;
import tictactoe.game.MoveClock;
import tictactoe.game.Terms;
import tictactoe.lineup.Rung;
import tictactoe.platform.discord.BasicRefusal;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Markup;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.Rows;
import tictactoe.policy.GuildSettings;
import tictactoe.rules.Variant;
import tictactoe.text.GameText;
import tictactoe.text.RungText;
import tictactoe.text.Words;

/**
 * The private panel from which any game can be started. Its choices are in its buttons and menus.
 *
 * @param clock empty for the guild's own
 * @param playsPrivately whether the games against the bot that it starts are private
 */
public record PanelView(RungMenu opponent, Optional<MoveClock> clock, boolean playsPrivately) {
    private static final String USUAL_CLOCK = "usual";

    /** An id's argument is the opponent, plus this for private play. */
    private static final int PRIVATELY = 1_000_000;

    /** The board is for a member who has played none yet. */
    public static Button opener(Variant board, ButtonStyle style, Words words) {
        return ButtonId.of(PlayAction.NEW_GAME, board.code()).button(style, words);
    }

    /** For a finished board. From a private one, play goes on in private. */
    static Button opener(Match finished, Words words) {
        return new ButtonId(
                        PlayAction.NEW_GAME, finished.stage().variant().code(), 0, finished.isPrivate() ? PRIVATELY : 0)
                .button(ButtonStyle.SECONDARY, words);
    }

    static Result<PanelView> of(ButtonId id) {
        boolean privately = id.argument() >= PRIVATELY;
        return Variant.withCode(id.subject())
                .map(board -> RungMenu.ofArgument(id.argument() - (privately ? PRIVATELY : 0), board))
                .orElse(Result.refused(BasicRefusal.UNKNOWN_BUTTON))
                .map(opponent -> new PanelView(opponent, MoveClock.ofSeconds(id.turn()), privately));
    }

    Variant board() {
        return opponent.chosen().variant();
    }

    PanelView against(RungMenu other) {
        return new PanelView(other, clock, playsPrivately);
    }

    PanelView timed(Optional<MoveClock> other) {
        return new PanelView(opponent, other, playsPrivately);
    }

    PanelView playingPrivately() {
        return new PanelView(opponent, clock, true);
    }

    Terms terms() {
        return new Terms(clock.map(MoveClock::length), true, Optional.empty());
    }

    Terms termsAgainstBot() {
        return new Terms(clock.map(MoveClock::length), true, Optional.empty(), playsPrivately);
    }

    /** It offers only what can be done in this place. */
    MessageBody body(Venue venue, GuildSettings guild, Climb climb, List<Registry.Entry> entries, Words words) {
        GameText text = new GameText(words, board());
        List<ActionRow> rows =
                new ArrayList<>(List.of(boards(words), opponent.row(id(PlayAction.PICK_LEVEL), climb, words)));
        climb.next()
                .filter(next -> !next.equals(opponent.chosen()))
                .ifPresent(next -> rows.add(ActionRow.of(climbOn(next, words))));
        rows.add(clocks(guild, words));
        List<Button> starts = new ArrayList<>(List.of(id(PlayAction.PLAY_BOT).button(ButtonStyle.PRIMARY, words)));
        if (!venue.isChatWithBot()) {
            rows.add(ActionRow.of(
                    EntitySelectMenu.create(id(PlayAction.PICK_MEMBER).toString(), EntitySelectMenu.SelectTarget.USER)
                            .setPlaceholder(StringUtils.abbreviate(
                                    words.say("panel.member"), EntitySelectMenu.PLACEHOLDER_MAX_LENGTH))
                            .build()));
            if (!playsPrivately) {
                starts.add(playingPrivately()
                        .id(PlayAction.PLAY_BOT)
                        .button(ButtonStyle.SECONDARY, "play-privately", words));
            }
            starts.add(id(PlayAction.OPEN_CHALLENGE).button(ButtonStyle.SECONDARY, words));
        }
        rows.addAll(Rows.of(starts));
        rows.addAll(Rows.of(buttons(entries, venue.isJoinedGuild(), words)));
        String ladder = climb.highest().map(new RungText(words)::highest).orElseGet(() -> words.say("ladder.about"));
        return MessageBody.ofRows(
                "### " + words.say("button.new-game") + "\n**" + text.name() + "** · " + text.rule() + "\n"
                        + Markup.small(ladder)
                        + (playsPrivately ? "\n" + Markup.small(words.say("panel.private")) : ""),
                rows);
    }

    /** For a member who may start nothing here: why, and the entries that no guild has a say in. */
    MessageBody barred(Refusal objection, List<Registry.Entry> entries, Words words) {
        return MessageBody.of(words.say(objection.key(), objection.arguments()), buttons(entries, false, words));
    }

    private List<Button> buttons(List<Registry.Entry> entries, boolean hasGuild, Words words) {
        return entries.stream()
                .filter(entry -> hasGuild || !entry.needsGuild())
                .map(entry -> id(entry.action()).button(ButtonStyle.SECONDARY, words))
                .toList();
    }

    private ActionRow boards(Words words) {
        return Rows.menu(
                id(PlayAction.PICK_BOARD),
                Stream.of(Variant.values())
                        .map(each -> new GameText(words, each))
                        .map(text -> described(
                                SelectOption.of(text.name(), text.variant().id()), text.briefRule())),
                board().id());
    }

    /** One press back to the rung above the member's highest, from wherever they have strayed. */
    private Button climbOn(Rung next, Words words) {
        return against(RungMenu.at(next))
                .id(PlayAction.PLAY_BOT)
                .button(ButtonStyle.SUCCESS, "next-rung", words)
                .withEmoji(Emoji.fromUnicode(next.face()));
    }

    private ActionRow clocks(GuildSettings guild, Words words) {
        SelectOption usual = SelectOption.of(
                words.say("panel.usual-clock", Map.of("clock", words.duration(guild.moveTimeout()))), USUAL_CLOCK);
        Stream<SelectOption> chosen = PlayCommand.CLOCKS.stream()
                .filter(guild::allows)
                .map(each -> SelectOption.of(
                        words.say("panel.clock", Map.of("clock", words.duration(each.length()))), each.id()));
        return Rows.menu(
                id(PlayAction.PICK_CLOCK),
                Stream.concat(Stream.of(usual), chosen),
                clock.map(MoveClock::id).orElse(USUAL_CLOCK));
    }

    /** A host's own text may be too long for a menu, and half a sentence is worse than none. */
    static SelectOption described(SelectOption option, String description) {
        return description.length() <= SelectOption.DESCRIPTION_MAX_LENGTH
                ? option.withDescription(description)
                : option;
    }

    private ButtonId id(Named action) {
        return new ButtonId(
                action,
                board().code(),
                clock.map(MoveClock::seconds).orElse(0),
                opponent.argument() + (playsPrivately ? PRIVATELY : 0));
    }
}
