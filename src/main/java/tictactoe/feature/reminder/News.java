package tictactoe.feature.reminder;

import java.time.Instant;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import tictactoe.game.Ending;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.match.CommitPart;
import tictactoe.match.MatchClock;
import tictactoe.platform.outbox.Notice;
import tictactoe.platform.outbox.NoticeRows;

/** Adds the ping for a slow game's end, or for the offer of its rematch, in the transaction that brings that about. */
record News(MatchClock clock) implements CommitPart {
    @Override
    public boolean concerns(Match match) {
        return !match.isLive()
                && match.game().isPresent()
                && match.isBetweenMembers()
                && match.venue().installed();
    }

    @Override
    public Optional<Match> onCommit(Handle handle, Match match, Instant now) {
        boolean neverShowed =
                match.message() == Match.UNSHOWN && !endingOf(match).counts();
        if (!neverShowed && clock.timing(match).isSlow()) {
            new NoticeRows(handle, now).add(notice(EndNotice.KIND, match, 0, now));
        }
        return Optional.of(match);
    }

    /** An offer's ping follows its deadline, and goes when the offer does. */
    @Override
    public void afterEnd(Handle handle, Match match, Instant now) {
        NoticeRows notices = new NoticeRows(handle, now);
        Optional<String> kind = endingOf(match).rematch().asker().map(OfferNotice::kind);
        Optional<Integer> standing = kind.flatMap(offer -> handle.select(
                        "SELECT number FROM notices WHERE subject_id = ? AND kind = ? AND retracted = 0",
                        match.id(),
                        offer)
                .mapTo(Integer.class)
                .findFirst());
        notices.retractAllBut(OfferNotice.KINDS, match.id(), standing.orElse(ReminderStore.NONE));
        if (kind.isPresent() && standing.isEmpty() && clock.timing(match).isSlow()) {
            notices.add(notice(kind.get(), match, match.version(), now));
        }
    }

    private static Ending endingOf(Match match) {
        return match.game().flatMap(Game::ending).orElseThrow();
    }

    private static Notice notice(String kind, Match match, int number, Instant now) {
        return Notice.of(kind, match.id(), number, match.venue(), now.plus(Notice.KEPT));
    }
}
