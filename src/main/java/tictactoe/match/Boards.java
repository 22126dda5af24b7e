package tictactoe.match;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import tictactoe.common.Refusal;
import tictactoe.common.Request;
import tictactoe.common.Result;
import tictactoe.game.GameRefusal;
import tictactoe.game.Match;
import tictactoe.platform.db.Due;
import tictactoe.platform.discord.ButtonHandler;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Caller;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.PendingInteraction;
import tictactoe.platform.outbox.NoticeStore;
import tictactoe.platform.outbox.Outbox;
import tictactoe.platform.outbox.Subject;
import tictactoe.platform.runtime.Lanes;
import tictactoe.policy.Theme;
import tictactoe.policy.Themes;

/**
 * Matches, as the outbox's subjects. Every call belongs on the lane of the channel that asks. A private board may be
 * on show in another channel than its match's, and its paints then move to the match's lane.
 */
public record Boards(
        Outbox outbox,
        Matches matches,
        MatchClock clock,
        NoticeStore notices,
        Themes themes,
        Lanes lanes,
        MatchRenderer view) {
    /** Makes a match's message, as {@link MatchView#of} does. */
    public interface MatchRenderer {
        MessageBody of(Match match, Theme theme, Optional<Integer> chosenBoard);
    }

    /** What a button on a match's message does. It must answer the interaction. */
    @FunctionalInterface
    public interface Handler {
        void run(PendingInteraction interaction, ButtonId id, Match match);
    }

    /** Answers with a new message for the match, which takes the place of any that it has. */
    public void post(PendingInteraction interaction, Match match, List<Long> pinged) {
        answerThrough(
                interaction,
                match,
                caller -> outbox.reply(caller, new BoardMessage(this, match, Optional.empty(), pinged)));
    }

    /** Answers a click by painting the message that was clicked, which the match may have left in the meantime. */
    public void answer(PendingInteraction interaction, Match match, Optional<Integer> chosenBoard) {
        long clicked = interaction.clickedMessage();
        Subject subject =
                new BoardMessage(this, match.shownIn(Math.max(match.message(), clicked)), chosenBoard, List.of());
        answerThrough(interaction, match, caller -> outbox.answer(caller, clicked, subject));
    }

    /** A match has one message. A click on an older one closes that, and a click on a newer one makes it known. */
    public ButtonHandler onCurrentMessage(Handler handler) {
        return (interaction, id) -> {
            Match match =
                    matches.find(interaction.request().channel(), id.subject()).orElse(null);
            if (match == null) {
                interaction.refuse(GameRefusal.UNKNOWN_GAME);
            } else if (interaction.clickedMessage() < match.message()) {
                answer(interaction, match, Optional.empty());
            } else {
                seen(interaction, match);
                handler.run(interaction, id, match);
            }
        };
    }

    /** A button that changes its match, and is answered by a repaint. */
    public ButtonHandler repainting(BiFunction<Request, ButtonId, Result<Match>> change) {
        return onCurrentMessage(
                (interaction, id, before) -> repaint(interaction, id, before, change.apply(interaction.request(), id)));
    }

    /** Answers a click on a board with what came of it. */
    public void repaint(PendingInteraction interaction, ButtonId id, Match before, Result<Match> result) {
        result.either(
                after -> {
                    boolean choosing = id.is(BoardAction.CHOOSE_BOARD)
                            && after.game()
                                    .filter(game -> game.turn() == id.turn())
                                    .isPresent();
                    answer(interaction, after, choosing ? Optional.of(id.argument()) : Optional.empty());
                    // A repaint alone would leave the member wondering why nothing happened.
                    if (!after.isLive() && matches.isOver(before)) {
                        interaction.explain(after.stage().whyOver());
                    }
                },
                interaction::refuse);
    }

    /** Refuses a click that shows its board to be out of date, and has that put right. */
    public void refuseStale(PendingInteraction interaction, Match match, Refusal refusal) {
        if (match.isPrivate()) {
            // The click may be the only way left to paint it.
            answer(interaction, match, Optional.empty());
            interaction.explain(refusal);
        } else {
            interaction.refuse(refusal);
            changed(match);
        }
    }

    public void changed(Match match) {
        outbox.changed(subject(match));
    }

    /** The match of a row that the sweep found, if it is one. */
    public Optional<Subject> find(Due due) {
        return matches.refresh(due.channel(), due.id()).map(this::subject);
    }

    BoardReports reports() {
        return new BoardReports(matches, clock, notices);
    }

    private void answerThrough(PendingInteraction interaction, Match match, Consumer<Caller> paint) {
        if (isAway(interaction, match)) {
            interaction.answerThrough(task -> lanes.run(match.channel(), task), paint);
        } else {
            interaction.answerThrough(paint);
        }
    }

    private void seen(PendingInteraction interaction, Match match) {
        Runnable note = () -> outbox.seen(subject(match), interaction.clickedMessage());
        if (isAway(interaction, match)) {
            lanes.run(match.channel(), note);
        } else {
            note.run();
        }
    }

    private static boolean isAway(PendingInteraction interaction, Match match) {
        return match.channel() != interaction.request().channel();
    }

    private Subject subject(Match match) {
        return new BoardMessage(
                this, match, Optional.empty(), match.terms().callsPlayers() ? match.members() : List.of());
    }
}
