package tictactoe.feature.tournament;

import java.util.Optional;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.outbox.Notice;
import tictactoe.platform.outbox.NoticeKind;
import tictactoe.policy.Themes;

/** Pings some of those who signed up, as their tournament starts. */
record StartNotice(SignUpStore signUps, TournamentStore tournaments, Themes themes) implements NoticeKind {
    /** Its subject is a sign-up, and its number that of the call. */
    static final String KIND = "start";
    /** A ping has 2,000 characters. These take under 1,500, which leaves room for any language's sentence. */
    static final int MOST_MEMBERS = 64;

    @Override
    public String id() {
        return KIND;
    }

    @Override
    public Optional<MessageBody> body(Notice notice) {
        return signUps.find(notice.subject())
                .map(signUp -> new SignUpView(signUp, themes.forVenue(notice.venue()))
                        .call(signUps.calledBy(signUp, notice.number())));
    }

    @Override
    public boolean isWanted(Notice notice) {
        return signUps.find(notice.subject())
                .filter(signUp -> !signUps.calledBy(signUp, notice.number()).isEmpty())
                .flatMap(signUp -> tournaments.find(signUp.tournamentId()))
                .filter(tournament -> tournament.phase() == Tournament.Phase.OPEN)
                .isPresent();
    }
}
