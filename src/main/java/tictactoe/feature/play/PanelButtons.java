package tictactoe.feature.play;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import tictactoe.common.Named;
import tictactoe.feature.Registry;
import tictactoe.feature.level.Difficulty;
import tictactoe.game.First;
import tictactoe.game.Terms;
import tictactoe.lineup.Level;
import tictactoe.platform.discord.BasicRefusal;
import tictactoe.platform.discord.ButtonHandler;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.PendingInteraction;
import tictactoe.policy.StartLimits;
import tictactoe.rules.Variant;
import tictactoe.text.CommandNames;

/** New game, and the panel that it opens. */
record PanelButtons(
        Difficulty difficulty,
        PlayCommand play,
        StartLimits limits,
        Registry.Offers<Registry.Entry> entries,
        CommandNames names) {
    Map<Named, ButtonHandler> clicks() {
        return Map.of(
                PlayAction.NEW_GAME,
                        on((interaction, panel) -> interaction.replyEphemeral(
                                body(interaction, panel.board(), difficulty.of(interaction.request())))),
                PlayAction.PICK_BOARD,
                        on((interaction, panel) -> interaction.rewrite(body(
                                interaction, picked(interaction, Variant.class).orElse(panel.board()), panel.level()))),
                PlayAction.PICK_LEVEL,
                        on((interaction, panel) -> interaction.rewrite(body(
                                interaction,
                                panel.board(),
                                picked(interaction, Level.class).orElse(panel.level())))),
                PlayAction.PICK_MEMBER, on(this::pickMember),
                PlayAction.PLAY_BOT, on(this::playBot),
                PlayAction.OPEN_CHALLENGE,
                        on((interaction, panel) -> play.challenge(
                                interaction, Optional.empty(), panel.board(), First.RANDOM, Terms.USUAL)));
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
                                        interaction, Optional.of(picked), panel.board(), First.RANDOM, Terms.USUAL);
                            }
                        },
                        () -> interaction.rewrite(body(interaction, panel.board(), panel.level())));
    }

    private void playBot(PendingInteraction interaction, PanelView panel) {
        play.playBot(interaction, panel.level(), panel.board(), First.ME, Terms.USUAL);
    }

    private MessageBody body(PendingInteraction interaction, Variant board, Level level) {
        PanelView panel = new PanelView(board, level);
        List<Registry.Entry> left = limits.denial(interaction.request()).isPresent() ? List.of() : entries.offered();
        return limits.standingObjection(interaction.request())
                .map(objection -> panel.barred(objection, left, interaction.words()))
                .orElseGet(() -> panel.body(interaction.request().venue(), entries.offered(), interaction.words()));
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
