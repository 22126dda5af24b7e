package tictactoe.feature.tournament;

import java.util.Optional;
import tictactoe.game.Match;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.outbox.Notice;
import tictactoe.platform.outbox.NoticeKind;
import tictactoe.policy.Themes;

/** Says that a start was missed, where those who came for it will look. Its sign-up may be days further up. */
record MissedNotice(SignUpStore signUps, Themes themes) implements NoticeKind {
    /** Its subject is a sign-up. */
    static final String KIND = "missed";

    @Override
    public String id() {
        return KIND;
    }

    @Override
    public Optional<MessageBody> body(Notice notice) {
        return signUps.find(notice.subject())
                .map(signUp -> new SignUpView(signUp, themes.forVenue(notice.venue())).outcome(Match.UNSHOWN));
    }
}
