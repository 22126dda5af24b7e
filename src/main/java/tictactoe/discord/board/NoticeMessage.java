package tictactoe.discord.board;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tictactoe.discord.delivery.Subject;
import tictactoe.discord.delivery.Transport;
import tictactoe.discord.view.MatchView;
import tictactoe.discord.view.MessageBody;
import tictactoe.puzzle.PuzzleCalendar;
import tictactoe.service.store.Notice;
import tictactoe.service.store.PaintStore.Backlog;
import tictactoe.service.store.StoreException;
import tictactoe.tournament.Tournament;

/** One version of a notice in its message. */
record NoticeMessage(Notices notices, Notice notice) implements Subject {
    private static final Logger LOG = LoggerFactory.getLogger(NoticeMessage.class);

    /** A moderator who keeps deleting the standings means it. */
    private static final int MOST_REPOSTS = 3;

    @Override
    public Address address() {
        return new Address(notice.id(), notice.venue().channel(), notice.message(), true);
    }

    @Override
    public int version() {
        return notice.version();
    }

    @Override
    public MessageBody body() {
        try {
            Optional<MessageBody> body = notices.body(notice);
            if (body.isPresent()) {
                return notice.retracted() ? body.get().pinging(List.of()) : body.get();
            }
        } catch (StoreException outage) {
            throw outage;
        } catch (RuntimeException fault) {
            LOG.error("The {} of {} met a fault in the bot", notice.kind().id(), notice.subject(), fault);
        }
        return MatchView.fault(notices.themes().of(notice.venue()));
    }

    @Override
    public Subject latest() {
        return new NoticeMessage(notices, notices.store().find(notice.id()).orElse(notice));
    }

    @Override
    public Subject postedAs(Transport.Landed landed) {
        notices.store().attach(notice.id(), landed.message());
        return new NoticeMessage(notices, notice.shownIn(landed.message()));
    }

    @Override
    public Optional<Backlog> backlog() {
        return notices.store().backlog(notice.id());
    }

    @Override
    public void setBacklog(Optional<Backlog> backlog) {
        notices.store().note(notice, backlog);
    }

    /** Until the first attempt, a post could make no twin. A day's post is not made on a later day. */
    @Override
    public Optional<Instant> postUntil() {
        Instant lastChance =
                notice.kind() == Notice.Kind.PUZZLE ? PuzzleCalendar.endOf(Notices.dayOf(notice)) : Instant.MAX;
        return notice.postUntil()
                .or(() -> Optional.of(lastChance).filter(time -> !notice.isReply() && !notice.retracted()));
    }

    @Override
    public void allowPost(Instant until) {
        notices.store().allowPost(notice.id(), until);
    }

    @Override
    public boolean isRetracted() {
        return notice.retracted();
    }

    @Override
    public void messageGone() {
        if (notice.kind() == Notice.Kind.STANDINGS
                && notice.number() < MOST_REPOSTS
                && notices.tournaments()
                        .runningIn(notice.venue().channel())
                        .map(Tournament::id)
                        .equals(Optional.of(notice.subject()))) {
            notices.store()
                    .replace(
                            notice,
                            Notice.of(
                                    Notice.Kind.STANDINGS,
                                    notice.subject(),
                                    notice.number() + 1,
                                    notice.venue(),
                                    true));
        }
    }

    @Override
    public void channelGone() {
        long guild = notice.venue().guild();
        if (notices.puzzles().channel(guild).equals(Optional.of(notice.venue().channel()))) {
            notices.puzzles().stopPosting(guild);
        }
    }
}
