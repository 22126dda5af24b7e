package tictactoe.feature.tournament;

import java.util.Optional;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.outbox.Notice;
import tictactoe.platform.outbox.NoticeKind;
import tictactoe.platform.outbox.Subject;
import tictactoe.policy.Themes;

/** A tournament's table, with its buttons. */
record StandingsNotice(Tournaments tournaments, Pinboard pinboard, Themes themes) implements NoticeKind {
    /** Its subject is a tournament, and its number says how often it has been posted anew. */
    static final String KIND = "standings";

    @Override
    public String id() {
        return KIND;
    }

    @Override
    public Optional<MessageBody> body(Notice notice) {
        return tournaments
                .store()
                .find(notice.subject())
                .map(found -> new TournamentView(found, themes.forVenue(notice.venue()))
                        .standings(tournaments.store().scoreboard(found)));
    }

    @Override
    public void report(Notice notice, Subject.Report report) {
        if (report == Subject.Report.CHANNEL_GONE) {
            // Otherwise those who wait would be paired again and again, for boards that can never show.
            tournaments.closeIn(notice.venue().channel());
        } else if (report == Subject.Report.MESSAGE_GONE && isRunning(notice)) {
            pinboard.postAnew(notice);
        }
    }

    private boolean isRunning(Notice notice) {
        return tournaments
                .store()
                .runningIn(notice.venue().channel())
                .map(Tournament::id)
                .equals(Optional.of(notice.subject()));
    }
}
