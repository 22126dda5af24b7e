package tictactoe.discord.board;

import java.util.List;
import java.util.Optional;
import tictactoe.discord.button.ButtonHandler;
import tictactoe.discord.delivery.Reconciler;
import tictactoe.discord.delivery.Subject;
import tictactoe.discord.dispatch.PendingInteraction;
import tictactoe.discord.dispatch.Themes;
import tictactoe.discord.view.MatchView;
import tictactoe.discord.view.MessageBody;
import tictactoe.discord.view.Theme;
import tictactoe.game.Commit;
import tictactoe.game.Match;
import tictactoe.runtime.Clocks;
import tictactoe.service.clock.Receipts;
import tictactoe.service.play.Matches;
import tictactoe.service.store.Due;
import tictactoe.service.store.PaintStore;

/** Keeps each match's message true to the match. Every call belongs on the channel's lane. */
public record Boards(
        Reconciler reconciler,
        Matches matches,
        Receipts receipts,
        PaintStore paints,
        Themes themes,
        MatchRenderer view,
        Clocks clocks) {
    /** Makes a match's message, as {@link MatchView#of} does. */
    public interface MatchRenderer {
        MessageBody of(Match match, Theme theme, Optional<Integer> chosenBoard);
    }

    /** Answers with a new message for the match, which takes the place of any that it has. */
    public void post(PendingInteraction interaction, Match match, List<Long> pinged) {
        interaction.answerThrough(
                callback -> reconciler.post(callback, new BoardMessage(this, match, Optional.empty(), pinged)));
    }

    /** Posts a new game that no click is waiting for. */
    public void postInChannel(Match match) {
        reconciler.postInChannel(subject(match));
    }

    /** Answers a click by painting the message that was clicked, which the match may have left in the meantime. */
    public void answer(PendingInteraction interaction, Match match, Optional<Integer> chosenBoard) {
        Subject clicked = new BoardMessage(this, match.shownIn(interaction.clickedMessage()), chosenBoard, List.of());
        interaction.answerThrough(callback -> reconciler.answer(
                callback, match.message() > interaction.clickedMessage() ? clicked.latest() : clicked));
    }

    /** A match has one message. A click on an older one closes that, and a click on a newer one makes it known. */
    public ButtonHandler onCurrentMessage(ButtonHandler handler) {
        return (interaction, id) -> {
            long clicked = interaction.clickedMessage();
            Optional<Match> match = matches.find(interaction.request().channel(), id.subject());
            match.ifPresent(found -> adopt(found, clicked));
            match.filter(found -> clicked < found.message())
                    .ifPresentOrElse(
                            moved -> answer(interaction, moved, Optional.empty()), () -> handler.run(interaction, id));
        };
    }

    /** A match with no message yet is its reply's to show, and failing that the sweep's. */
    public void committed(Commit commit) {
        if (commit.after().message() != Match.UNSHOWN) {
            reconciler.reconcile(subject(commit.after()));
        }
    }

    /** Paints a match that the sweep found, if it is still due. */
    public void due(Due due) {
        matches.refresh(due.channel(), due.id())
                .filter(match -> receipts.backlog(match)
                        .filter(backlog -> !backlog.due().isAfter(clocks.now()))
                        .isPresent())
                .ifPresent(match -> reconciler.reconcile(subject(match)));
    }

    /** Snowflakes rise with time, so of a match's messages the highest is the one that counts. */
    void adopt(Match match, long message) {
        if (message > match.message()) {
            matches.attach(match, message);
            if (match.message() != Match.UNSHOWN) {
                reconciler.reconcile(subject(match).latest());
            }
        }
    }

    /** Only a post notifies, and the players of a tournament game that has to be posted have both been waiting. */
    BoardMessage subject(Match match) {
        return new BoardMessage(this, match, Optional.empty(), match.isInTournament() ? match.members() : List.of());
    }
}
