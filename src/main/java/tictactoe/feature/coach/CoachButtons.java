package tictactoe.feature.coach;

import java.util.Map;
import java.util.Optional;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import tictactoe.common.Named;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.match.Boards;
import tictactoe.match.Foot;
import tictactoe.platform.discord.ButtonHandler;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.PendingInteraction;
import tictactoe.text.GameText;

/** The coach's buttons under a board. Hint answers in private. */
record CoachButtons(Coach coach, Boards boards) {
    static void addTo(Foot foot) {
        Game game = foot.game();
        if (game.isPutAside()) {
            return;
        }
        if (!game.isLive()) {
            foot.add(Foot.Place.MIDDLE, foot.button(CoachAction.REVIEW, ButtonStyle.SECONDARY));
        } else if (game.seats().bot().isPresent()) {
            foot.add(
                    Foot.Place.MIDDLE,
                    foot.button(CoachAction.HINT, ButtonStyle.SECONDARY)
                            .withDisabled(game.botToMove().isPresent()));
            foot.add(
                    Foot.Place.MIDDLE,
                    foot.button(CoachAction.UNDO, ButtonStyle.SECONDARY).withDisabled(!game.canUndo()));
        }
    }

    Map<Named, ButtonHandler> clicks() {
        return Map.of(
                CoachAction.UNDO,
                boards.repainting((request, id) -> coach.undo(request, id.subject(), id.turn())),
                CoachAction.HINT,
                boards.onCurrentMessage(this::hint));
    }

    private void hint(PendingInteraction interaction, ButtonId id, Match match) {
        coach.hint(interaction.request(), match.id()).either(hint -> advise(interaction, hint), interaction::refuse);
    }

    private void advise(PendingInteraction interaction, Coach.Hint hint) {
        Match match = hint.match();
        if (hint.advice().isEmpty()) {
            boards.answer(interaction, match, Optional.empty());
            interaction.explain(match.stage().whyOver());
            return;
        }
        Game game = match.game().orElseThrow();
        GameText text = new GameText(interaction.words(), game.variant());
        interaction.replyEphemeralWhenReady(
                hint.advice().get().thenApply(decision -> MessageBody.of(text.hint(game.position(), decision))));
    }
}
