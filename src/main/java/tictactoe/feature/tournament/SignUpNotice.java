package tictactoe.feature.tournament;

import java.util.Optional;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.outbox.Notice;
import tictactoe.platform.outbox.NoticeKind;
import tictactoe.platform.outbox.Subject;
import tictactoe.policy.Themes;

/** A tournament to come, with its buttons, and later what became of it. */
record SignUpNotice(SignUpStore store, Pinboard sheets, Pinboard standings, Themes themes) implements NoticeKind {
    /** Its subject is a sign-up, and its number says how often it has been posted anew. */
    static final String KIND = "sign-up";

    @Override
    public String id() {
        return KIND;
    }

    @Override
    public Optional<MessageBody> body(Notice notice) {
        return store.find(notice.subject()).map(signUp -> {
            SignUpView view = new SignUpView(signUp, themes.forVenue(notice.venue()));
            return signUp.isPending()
                    ? view.sheet(store.members(signUp).size(), store.holder(signUp))
                    : view.outcome(standings.messageOf(signUp.tournamentId()));
        });
    }

    @Override
    public boolean isWanted(Notice notice) {
        return store.find(notice.subject()).filter(SignUp::isPending).isPresent();
    }

    @Override
    public void report(Notice notice, Subject.Report report) {
        if (report == Subject.Report.CHANNEL_GONE || report == Subject.Report.THREAD_LOCKED) {
            store.callOffIn(notice.venue().channel());
        } else if (report == Subject.Report.MESSAGE_GONE && isStillToCome(notice)) {
            sheets.postAnew(notice);
        }
    }

    /** A reply that pings nobody may show the holder as a bare id, until it is edited. */
    @Override
    public void posted(Notice notice) {
        if (store.find(notice.subject()).flatMap(store::holder).isPresent()) {
            sheets.askAgain(notice.subject());
        }
    }

    /** One that is starting needs no new message: its standings follow at once. */
    private boolean isStillToCome(Notice notice) {
        return store.find(notice.subject())
                .filter(signUp -> signUp.isPending() && signUp.status() != SignUp.Status.STARTING)
                .isPresent();
    }
}
