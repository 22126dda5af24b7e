package tictactoe.match;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import tictactoe.game.Match;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.outbox.Address;
import tictactoe.platform.outbox.OutboxStore.Book;
import tictactoe.platform.outbox.OutboxStore.Urgency;
import tictactoe.platform.outbox.Subject;
import tictactoe.policy.Theme;

/** One version of a match, as a message. */
record BoardMessage(Boards boards, Match match, Optional<Integer> chosenBoard, List<Long> pinged) implements Subject {
    @Override
    public Address address() {
        return new Address(Book.GAMES, match.id(), match.version(), match.venue(), match.message(), match.isPrivate());
    }

    @Override
    public String kind() {
        return "board";
    }

    @Override
    public Urgency urgency() {
        return Urgency.AWAITED;
    }

    @Override
    public boolean isWorthPosting(Instant now) {
        return match.isLive();
    }

    @Override
    public MessageBody draw() {
        Theme theme = theme();
        try {
            MessageBody body = boards.view().of(match, theme, chosenBoard);
            if (match.message() != Match.UNSHOWN || pinged.isEmpty() || !match.isLive()) {
                return body;
            }
            return (match.terms().callsPlayers() ? body.under(theme.words().say("board.call")) : body).pinging(pinged);
        } catch (RuntimeException fault) {
            boards.reports().undrawable(match, fault);
            return MatchView.fault(theme);
        }
    }

    @Override
    public Subject latest() {
        Match stored = boards.matches().find(match.channel(), match.id()).orElse(match);
        return new BoardMessage(
                boards, stored, chosenBoard.filter(board -> stored.version() == match.version()), pinged);
    }

    @Override
    public void report(Report report) {
        switch (report) {
            case SHOWN -> boards.reports().shown(match);
            case REFUSED -> boards.reports().refused(match);
            case NEVER_POSTED -> boards.reports().neverPosted(match);
            case CHANNEL_GONE, THREAD_LOCKED -> boards.reports().unplayable(match);
            case MESSAGE_GONE -> {}
        }
    }

    @Override
    public void postedIn(long message) {
        boards.reports().postedIn(match, message);
    }

    @Override
    public Optional<MessageBody> whenMoved() {
        return Optional.of(MatchView.moved(theme()));
    }

    @Override
    public Optional<MessageBody> whenHidden() {
        return match.isBetweenMembers() ? Optional.of(MatchView.hidden(theme().words())) : Optional.empty();
    }

    /** A private board keeps its player's language, whatever the guild's. */
    private Theme theme() {
        Theme shared = boards.themes().of(match.venue());
        return match.isPrivate()
                ? shared.in(boards.themes().forClient(match.venue().locale()))
                : shared;
    }
}
