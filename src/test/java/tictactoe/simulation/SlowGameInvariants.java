package tictactoe.simulation;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import tictactoe.game.Ending;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.rules.Mark;
import tictactoe.simulation.Debts.Debt;
import tictactoe.simulation.Stored.NoticeRow;
import tictactoe.simulation.Stored.State;

/** What must hold of the pings that only a slow clock has. */
record SlowGameInvariants(World world, List<State> states) {
    static final String ENDED = "your game is over";

    void check() {
        for (Match match : world.stored.matches()) {
            List<NoticeRow> ends = world.stored.notices("ended", match.id());
            List<NoticeRow> calls = world.stored.notices("last-call", match.id());
            List<NoticeRow> offers = Stream.of("rematch-by-x", "rematch-by-o")
                    .flatMap(kind -> world.stored.notices(kind, match.id()).stream())
                    .toList();
            Duration clock = match.terms().clock().orElse(SimulatedBot.CLOCK);
            if (clock.toHours() == 0
                    || !match.isBetweenMembers()
                    || match.game().isEmpty()) {
                require(
                        ends.isEmpty() && calls.isEmpty() && offers.isEmpty(),
                        "only a slow game between members has these pings",
                        match);
                continue;
            }
            calls.forEach(call -> itWasNotEarly(call, clock));
            offers.forEach(offer -> checkOffer(offer, match));
            match.game().flatMap(Game::ending).ifPresent(ending -> checkEnd(match, ending, ends, calls));
        }
    }

    private void itWasNotEarly(NoticeRow call, Duration clock) {
        long deadline = states.stream()
                .filter(state -> state.match() == call.subject()
                        && state.live()
                        && state.turn() == call.number()
                        && world.writes.timeOf(Stored.STATES, state.number()) <= call.createdAt() + Writes.STEP_MILLIS)
                .mapToLong(State::deadline)
                .max()
                .orElseThrow();
        require(deadline - call.createdAt() <= clock.toMillis() / 10, "a last call is not early", call, deadline);
    }

    private void checkEnd(Match match, Ending ending, List<NoticeRow> ends, List<NoticeRow> calls) {
        Game game = match.game().orElseThrow();
        if (ending.cause() == Ending.Cause.TIMED_OUT) {
            require(
                    calls.stream().anyMatch(call -> call.number() == game.turn()),
                    "nobody loses on time with no last call",
                    match);
        }
        require(ends.size() == 1 || !ending.counts(), "a result is told", match);
        for (NoticeRow row : ends) {
            List<Long> unaware = switch (ending.cause()) {
                case RESIGNED, ABORTED -> playerAt(game, ending.side().opponent());
                default ->
                    game.position().endsTheGame()
                            ? playerAt(game, game.position().turn())
                            : match.members();
            };
            checkPing(row, match, unaware, world.time.millis());
        }
    }

    private void checkOffer(NoticeRow row, Match match) {
        Mark told = row.kind().endsWith("-x") ? Mark.O : Mark.X;
        // No trigger records when an offer was taken up, so only the last is known to have stood to its end.
        boolean stood = match.game().orElseThrow().hasRematch(Ending.Rematch.OPEN)
                && match.stage().countdown().since().toEpochMilli() <= row.createdAt();
        checkPing(
                row,
                match,
                playerAt(match.game().orElseThrow(), told),
                stood ? match.stage().deadline().toEpochMilli() : row.createdAt());
    }

    private void checkPing(NoticeRow row, Match match, List<Long> told, long owedUntil) {
        List<Message> posts = world.discord.messages.values().stream()
                .filter(message -> message.nonce() == row.id())
                .toList();
        require(posts.size() < 2, "no ping is sent twice", posts);
        if (match.game().orElseThrow().seats().hasErased()) {
            return;
        }
        if (posts.isEmpty()) {
            Debt debt = new Debt(
                    row.channel(),
                    List.of(row.id()),
                    row.createdAt(),
                    owedUntil,
                    world.network.where(request -> request.nonce() == row.id()));
            require(!new Debts(world).couldHavePosted(debt), "a ping that is owed is posted", row, debt);
        } else {
            // One that is retracted while in doubt is posted silently, to learn its id.
            List<Long> pinged = posts.get(0).versions.get(0).body().pinged();
            require(
                    Set.copyOf(pinged).equals(Set.copyOf(told))
                            || (pinged.isEmpty() && !row.kind().equals("ended")),
                    "a ping is for whoever did not see it",
                    posts,
                    pinged);
        }
    }

    private static List<Long> playerAt(Game game, Mark side) {
        return game.seats().memberAt(side).stream().toList();
    }

    private void require(boolean holds, String invariant, Object... evidence) {
        world.verdict.require(holds, invariant, evidence);
    }
}
