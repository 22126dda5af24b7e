package tictactoe.feature.tournament;

import java.util.Optional;
import tictactoe.game.Match;
import tictactoe.platform.discord.PendingInteraction;
import tictactoe.platform.outbox.Notice;
import tictactoe.platform.outbox.Notices;

/** Keeps track of the messages of one kind that members come back to for their buttons: standings, or sign-ups. */
record Pinboard(Notices notices, String kind) {
    /** A moderator who keeps deleting one means it. */
    private static final int MOST_REPOSTS = 3;

    /** Answers with the subject's new message. */
    void post(PendingInteraction interaction, long subject) {
        notices.post(interaction, find(subject).orElseThrow());
    }

    /** {@link Match#UNSHOWN} if it is not known. */
    long messageOf(long subject) {
        return find(subject).map(Notice::message).orElse(Match.UNSHOWN);
    }

    /** The repaint finds out whether it has been deleted, and then posts it anew. */
    void askAgain(long subject) {
        find(subject).ifPresent(notice -> notices.store().askAgain(notice.id()));
    }

    /** For a click that changed nothing, since it may have come from a stale message. */
    void refreshIfClicked(PendingInteraction interaction, long subject) {
        if (messageOf(subject) == interaction.clickedMessage()) {
            askAgain(subject);
        }
    }

    /** A crash can lose the id of the first message. Until it is known, no other may have its Join button. */
    void adopt(PendingInteraction join, long subject) {
        find(subject)
                .filter(notice -> notice.number() == 0 && notice.message() == Match.UNSHOWN)
                .ifPresent(notice -> notices.seen(notice, join.clickedMessage()));
    }

    /** A notice's number counts the times that it has been posted anew. */
    void postAnew(Notice deleted) {
        if (deleted.number() < MOST_REPOSTS) {
            notices.store()
                    .replace(
                            deleted,
                            Notice.of(
                                    kind,
                                    deleted.subject(),
                                    deleted.number() + 1,
                                    deleted.venue(),
                                    deleted.worthUntil()));
        }
    }

    private Optional<Notice> find(long subject) {
        return notices.store().about(kind, subject);
    }
}
