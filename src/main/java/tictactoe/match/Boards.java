package tictactoe.match;

import java.util.List;
import java.util.Optional;
import tictactoe.game.Match;
import tictactoe.platform.db.Due;
import tictactoe.platform.discord.ButtonHandler;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.PendingInteraction;
import tictactoe.platform.outbox.Outbox;
import tictactoe.platform.outbox.Subject;
import tictactoe.policy.Theme;
import tictactoe.policy.Themes;

/** Matches, as the outbox's subjects. Every call belongs on the channel's lane. */
public record Boards(Outbox outbox, Matches matches, BoardReports reports, Themes themes, MatchRenderer view) {
    /** Makes a match's message, as {@link MatchView#of} does. */
    public interface MatchRenderer {
        MessageBody of(Match match, Theme theme, Optional<Integer> chosenBoard);
    }

    /** Answers with a new message for the match, which takes the place of any that it has. */
    public void post(PendingInteraction interaction, Match match, List<Long> pinged) {
        interaction.answerThrough(
                caller -> outbox.reply(caller, new BoardMessage(this, match, Optional.empty(), pinged)));
    }

    /** Answers a click by painting the message that was clicked, which the match may have left in the meantime. */
    public void answer(PendingInteraction interaction, Match match, Optional<Integer> chosenBoard) {
        long clicked = interaction.clickedMessage();
        Subject subject =
                new BoardMessage(this, match.shownIn(Math.max(match.message(), clicked)), chosenBoard, List.of());
        interaction.answerThrough(caller -> outbox.answer(caller, clicked, subject));
    }

    /** A match has one message. A click on an older one closes that, and a click on a newer one makes it known. */
    public ButtonHandler onCurrentMessage(ButtonHandler handler) {
        return (interaction, id) -> {
            long clicked = interaction.clickedMessage();
            Optional<Match> match = matches.find(interaction.request().channel(), id.subject());
            match.ifPresent(found -> outbox.seen(subject(found), clicked));
            match.filter(found -> clicked < found.message())
                    .ifPresentOrElse(
                            moved -> answer(interaction, moved, Optional.empty()), () -> handler.run(interaction, id));
        };
    }

    public void changed(Match match) {
        outbox.changed(subject(match));
    }

    /** The match of a row that the sweep found, if it is one. */
    public Optional<Subject> find(Due due) {
        return matches.refresh(due.channel(), due.id()).map(this::subject);
    }

    /** The players of a tournament game that no click answers have both been waiting. */
    private Subject subject(Match match) {
        return new BoardMessage(this, match, Optional.empty(), match.isInTournament() ? match.members() : List.of());
    }
}
