package tictactoe.feature.play;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import tictactoe.common.Named;
import tictactoe.common.Request;
import tictactoe.feature.Registry;
import tictactoe.feature.level.Difficulty;
import tictactoe.game.First;
import tictactoe.game.MoveClock;
import tictactoe.lineup.Level;
import tictactoe.match.Matches;
import tictactoe.platform.discord.BasicRefusal;
import tictactoe.platform.discord.ButtonHandler;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.PendingInteraction;
import tictactoe.policy.GuildSettings;
import tictactoe.policy.Settings;
import tictactoe.policy.StartLimits;
import tictactoe.rules.Variant;
import tictactoe.text.CommandNames;

/** New game, and the panel that it opens. */
record PanelButtons(
        Difficulty difficulty,
        PlayCommand play,
        Matches matches,
        Settings settings,
        StartLimits limits,
        Registry.Offers<Registry.Entry> entries,
        CommandNames names) {
    Map<Named, ButtonHandler> clicks() {
        return Map.of(
                PlayAction.NEW_GAME, on(this::open),
                PlayAction.PICK_BOARD,
                        on((interaction, panel) -> show(
                                interaction,
                                picked(interaction, Variant.class)
                                        .map(panel::on)
                                        .orElse(panel))),
                PlayAction.PICK_LEVEL,
                        on((interaction, panel) -> show(
                                interaction,
                                picked(interaction, Level.class).map(panel::at).orElse(panel))),
                PlayAction.PICK_CLOCK,
                        on((interaction, panel) ->
                                show(interaction, panel.timed(picked(interaction, MoveClock.class)))),
                PlayAction.PICK_MEMBER, on(this::pickMember),
                PlayAction.PLAY_BOT, on(this::playBot),
                PlayAction.OPEN_CHALLENGE,
                        on((interaction, panel) -> play.challenge(
                                interaction, Optional.empty(), panel.board(), First.RANDOM, panel.terms())));
    }

    private void open(PendingInteraction interaction, PanelView panel) {
        Request request = interaction.request();
        interaction.replyEphemeral(body(
                interaction,
                panel.on(matches.lastBoardOf(request).orElse(panel.board())).at(difficulty.of(request))));
    }

    private void show(PendingInteraction interaction, PanelView panel) {
        interaction.rewrite(body(interaction, panel));
    }

    private void pickMember(PendingInteraction interaction, PanelView panel) {
        interaction
                .pickedUser()
                .ifPresentOrElse(
                        picked -> {
                            if (picked.isThisBot()) {
                                playBot(interaction, panel);
                            } else {
                                play.challenge(
                                        interaction, Optional.of(picked), panel.board(), First.RANDOM, panel.terms());
                            }
                        },
                        () -> show(interaction, panel));
    }

    private void playBot(PendingInteraction interaction, PanelView panel) {
        play.playBot(interaction, panel.level(), panel.board(), First.ME, panel.terms());
    }

    private MessageBody body(PendingInteraction interaction, PanelView wanted) {
        GuildSettings guild = settings.of(interaction.request().guild());
        PanelView panel = wanted.timed(wanted.clock().filter(guild::allows));
        List<Registry.Entry> left = limits.denial(interaction.request()).isPresent() ? List.of() : entries.offered();
        return limits.standingObjection(interaction.request())
                .map(objection -> panel.barred(objection, left, interaction.words()))
                .orElseGet(
                        () -> panel.body(interaction.request().venue(), guild, entries.offered(), interaction.words()));
    }

    private static <T extends Enum<T> & Named> Optional<T> picked(PendingInteraction interaction, Class<T> type) {
        return interaction.picked().flatMap(id -> Named.find(type, id));
    }

    private ButtonHandler on(BiConsumer<PendingInteraction, PanelView> handler) {
        return (interaction, id) -> PanelView.of(id)
                .filter(panel -> names.offers(CommandNames.MAIN))
                .ifPresentOrElse(
                        panel -> handler.accept(interaction, panel),
                        () -> interaction.refuse(BasicRefusal.UNKNOWN_BUTTON));
    }
}
