package tictactoe.discord.board;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import tictactoe.discord.delivery.Subject;
import tictactoe.discord.delivery.Transport;
import tictactoe.discord.view.MatchView;
import tictactoe.discord.view.MessageBody;
import tictactoe.discord.view.Theme;
import tictactoe.game.Countdown;
import tictactoe.game.Match;
import tictactoe.service.store.PaintStore.Backlog;

/** One version of a match in one message. */
record BoardMessage(Boards boards, Match match, Optional<Integer> chosenBoard, List<Long> pinged) implements Subject {
    /** The last thing that a message shows. */
    private record Notice(Address address, MessageBody body) implements Subject {
        @Override
        public int version() {
            return Integer.MAX_VALUE;
        }
    }

    @Override
    public Address address() {
        return new Address(
                match.id(), match.channel(), match.message(), match.venue().installed());
    }

    @Override
    public int version() {
        return match.version();
    }

    @Override
    public MessageBody body() {
        Theme theme = theme();
        try {
            return boards.view().of(match, theme, chosenBoard).pinging(pinged);
        } catch (RuntimeException fault) {
            boards.matches().fail(match.channel(), match.id(), fault);
            return MatchView.fault(theme);
        }
    }

    @Override
    public Subject latest() {
        Match stored = stored();
        if (match.message() != Match.UNSHOWN && stored.message() > match.message()) {
            return new Notice(address(), MatchView.moved(theme()));
        }
        return new BoardMessage(
                boards, stored, chosenBoard.filter(board -> stored.version() == match.version()), pinged);
    }

    @Override
    public Subject postedAs(Transport.Landed landed) {
        BoardMessage posted = boards.subject(match.shownIn(landed.message()));
        if (landed.ephemeral()
                && match.game().flatMap(game -> game.seats().bot()).isEmpty()) {
            neverPosted();
            return new Notice(posted.address(), MatchView.hidden(theme().words()));
        }
        boards.adopt(stored(), landed.message());
        return posted;
    }

    /** Starts the clock. If that is much later than the message says, the message is put right. */
    @Override
    public void shown() {
        Instant now = boards.clocks().now();
        match.game().filter(game -> game.isLive() && game.botToMove().isEmpty()).ifPresent(game -> {
            boards.receipts().noteShown(match.id(), game.turn(), now);
            if (now.isAfter(game.countdown().since().plus(Countdown.TOLERANCE))) {
                boards.matches().settle(match.channel(), match.id());
            }
        });
    }

    @Override
    public Optional<Backlog> backlog() {
        return boards.receipts().backlog(match);
    }

    @Override
    public void setBacklog(Optional<Backlog> backlog) {
        boards.receipts().note(match, backlog);
    }

    @Override
    public Optional<Instant> postUntil() {
        return boards.paints().postUntil(match.id());
    }

    @Override
    public void allowPost(Instant until) {
        boards.paints().allowPost(match.id(), until);
    }

    /** A guild's marks are the only part of a board that the bot did not write. */
    @Override
    public boolean simplify() {
        return boards.themes().dropMarks(match.venue());
    }

    /** A match that its players cannot see must not hold their seats. */
    @Override
    public void neverPosted() {
        if (stored().message() == Match.UNSHOWN) {
            boards.matches().cancel(match);
        }
    }

    @Override
    public void channelGone() {
        boards.matches().cancelAll(match.channel());
    }

    private Match stored() {
        return boards.matches().find(match.channel(), match.id()).orElse(match);
    }

    private Theme theme() {
        return boards.themes().of(match.venue());
    }
}
