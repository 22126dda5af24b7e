package tictactoe.simulation;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tictactoe.game.Clearing;
import tictactoe.game.Ending;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.game.Seat;
import tictactoe.lineup.Rung;
import tictactoe.policy.Theme;
import tictactoe.rules.Mark;
import tictactoe.rules.Variant;
import tictactoe.simulation.Debts.Debt;
import tictactoe.simulation.Stored.State;
import tictactoe.simulation.World.Sighting;
import tictactoe.text.Symbols;

/** What must hold of games, their clocks and their messages. */
record MatchInvariants(World world, List<State> states) {
    private static final Theme THEME = new Theme(Invariants.ENGLISH, Symbols.EMOJI, SimulatedBot.CLOCK);

    static boolean shows(World world, Message message, Match match) {
        return Bodies.same(message.body(), world.view.of(match, THEME, Optional.empty()));
    }

    void check(List<Match> matches) {
        Map<Long, List<Sighting>> unclaimed = world.sightings.stream()
                .collect(Collectors.groupingBy(sighting -> sighting.match().id(), HashMap::new, Collectors.toList()));
        for (Match match : matches) {
            List<Sighting> seen = Objects.requireNonNullElse(unclaimed.remove(match.id()), List.of());
            require(!match.isLive(), "every clock has run out", match);
            theMessageEqualsTheMatch(match, seen);
            List<Message> firsts = seen.stream()
                    .map(Sighting::message)
                    .filter(message -> !message.isRepost())
                    .distinct()
                    .toList();
            require(firsts.size() < 2, "no board has a twin", firsts);
            if (seen.isEmpty() && match.message() == Match.UNSHOWN && !match.isPrivate()) {
                itCouldNotBePosted(match);
            }
            match.game().ifPresent(game -> noShownMoveIsLost(game, seen));
            // Show board can still show one that was called off because its first reply was lost.
            if (match.isPrivate()
                    && seen.stream().anyMatch(sighting -> sighting.match().isLive())
                    && match.members().stream().anyMatch(member -> !world.leavers.contains(member))) {
                require(
                        match.game()
                                .flatMap(Game::ending)
                                .filter(end -> end.cause() == Ending.Cause.VOIDED)
                                .isEmpty(),
                        "a private game that has shown is not called off",
                        match);
            }
        }
        unclaimed.values().removeIf(seen -> seen.stream().allMatch(this::isALeaversChallenge));
        require(unclaimed.isEmpty(), "whatever was shown is stored", unclaimed.keySet());
        everyResultIsCountedOnce(matches);
        noteWhatMembersDid(matches);
        noSeatWasTakenTwice();
    }

    private void noteWhatMembersDid(List<Match> matches) {
        for (Match match : matches) {
            Game game = match.game().orElse(null);
            if (game != null && game.isPutAside() && game.hasRematch(Ending.Rematch.STARTED)) {
                world.happened.add(Incident.RESUMED_GAME);
            }
        }
        if (world.discord.interactions.values().stream()
                .anyMatch(click -> click.answered && click.presses(Action.CONFIRM_ABORT))) {
            world.happened.add(Incident.CONFIRMED_ABORT);
        }
    }

    private boolean isALeaversChallenge(Sighting sighting) {
        return sighting.match().game().isEmpty()
                && sighting.match().members().stream().anyMatch(world.leavers::contains);
    }

    /** An erasure does not paint again what was over before it. */
    private boolean endedBeforeAnErasure(Message message) {
        return world.matchIn(message.body())
                .filter(shown -> !shown.isLive() && shown.members().stream().anyMatch(world.leavers::contains))
                .isPresent();
    }

    private void theMessageEqualsTheMatch(Match match, List<Sighting> seen) {
        Message message = world.discord.messages.get(match.message());
        if (message == null) {
            require(
                    seen.stream().allMatch(sighting -> isBeyondFinding(match, sighting)),
                    "every board's message is known",
                    match,
                    attemptsAt(match));
        } else if (match.isPrivate()) {
            // With no token, a Rematch or Resume that has been used shows only at its next press.
            require(
                    message.deleted
                            || world.matchIn(message.body())
                                    .filter(shown -> !shown.isLive())
                                    .isPresent(),
                    "a click repaints a private board",
                    message,
                    match);
        } else if (!message.deleted && !new Settling(world).isRefusedForGood(message)) {
            require(
                    shows(world, message, match) || endedBeforeAnErasure(message),
                    world.network.wasLastRefused(message)
                            ? "a click repaints a board whose edit was refused"
                            : "every board equals its stored game",
                    message,
                    match);
        }
    }

    private boolean isBeyondFinding(Match match, Sighting sighting) {
        Message message = sighting.message();
        if (sighting.bot().hasCrashed() || message.isRepost() || message.deleted) {
            return true;
        }
        Debts debts = new Debts(world);
        Debt debt = debt(match, world.time.millis() + Debts.NONCE_MILLIS);
        if (message.madeBy.isPost()) {
            return debts.doubtSince(debt).isPresent() && !debts.couldHavePosted(debt);
        }
        return new AnswerInvariants(world).lostItsToken(message.madeBy);
    }

    private void itCouldNotBePosted(Match match) {
        long endedAt = states.stream()
                .filter(state -> state.match() == match.id() && !state.live())
                .map(state -> world.writes.timeOf(Stored.STATES, state.number()))
                .findFirst()
                .orElse(world.time.millis());
        Debt debt = debt(match, endedAt);
        Debts debts = new Debts(world);
        boolean calledOff =
                !match.terms().callsPlayers() && debt.attempts().stream().anyMatch(Exchange::wasForbidden);
        require(
                calledOff || debts.isReplyBeyondReach(match.id(), debt) || !debts.couldHavePosted(debt),
                "a board that is owed is posted",
                match.id(),
                debt);
    }

    private Debt debt(Match match, long until) {
        return new Debt(
                match.channel(), List.of(match.id()), match.openedAt().toEpochMilli(), until, attemptsAt(match));
    }

    private List<Exchange> attemptsAt(Match match) {
        return world.network.where(request -> request.nonce() == match.id()
                || world.matchIn(request.body)
                        .filter(shown -> shown.id() == match.id())
                        .isPresent());
    }

    private void noShownMoveIsLost(Game game, List<Sighting> seen) {
        List<Integer> moves = game.history().cells();
        seen.stream()
                .flatMap(sighting -> sighting.match().game().stream())
                .map(shown -> shown.history().cells())
                .forEach(shown -> require(
                        moves.stream().limit(shown.size()).toList().equals(shown),
                        "no shown move is lost",
                        shown,
                        game));
    }

    private void noSeatWasTakenTwice() {
        Map<Long, State> latest = new HashMap<>();
        for (State next : states) {
            latest.put(next.match(), next);
            List<Object> taken = latest.values().stream()
                    .filter(state -> state.channel() == next.channel()
                            && state.live()
                            && !state.players().isEmpty())
                    .flatMap(MatchInvariants::seatsIn)
                    .toList();
            require(Set.copyOf(taken).size() == taken.size(), "no seat is taken twice", next);
        }
    }

    /** In a channel a member has one game against the bot, one against each other member, and one in a tournament. */
    private static Stream<Object> seatsIn(State game) {
        return game.tournament() == 0
                ? Stream.of(Set.copyOf(game.players()))
                : game.players().stream().map(player -> List.of(game.tournament(), player));
    }

    private void everyResultIsCountedOnce(List<Match> matches) {
        List<Game> counted = matches.stream()
                .flatMap(match -> match.game().stream())
                .filter(game -> game.ending().filter(Ending::counts).isPresent())
                .toList();
        long duels = counted.stream()
                .filter(game -> game.seats().bot().isEmpty())
                .mapToLong(MatchInvariants::membersIn)
                .sum();
        long againstLevels = counted.stream()
                .filter(game -> game.seats().bot().flatMap(Seat.Bot::easiest).isPresent())
                .mapToLong(MatchInvariants::membersIn)
                .sum();
        require(resultsIn("standings") == duels, "every result between members is counted once for each", duels);
        require(
                resultsIn("bot_scores") == againstLevels,
                "every result against a level is counted once",
                againstLevels);
        long firstClearings = matches.stream()
                .filter(match -> match.clearing().equals(Optional.of(Clearing.FIRST))
                        && !match.members().isEmpty())
                .count();
        String bits = IntStream.range(0, Rung.countOn(Variant.CLASSIC))
                .mapToObj(bit -> "((cleared >> " + bit + ") & 1)")
                .collect(Collectors.joining(" + "));
        require(
                world.stored.count("SELECT COALESCE(SUM(" + bits + "), 0) FROM climbs") == firstClearings,
                "every cleared rung is marked on one board",
                firstClearings);
    }

    private static long membersIn(Game game) {
        return Stream.of(Mark.values())
                .flatMap(side -> game.seats().memberAt(side).stream())
                .count();
    }

    private long resultsIn(String table) {
        return world.stored.count("SELECT COALESCE(SUM(wins + draws + losses), 0) FROM " + table);
    }

    private void require(boolean holds, String invariant, Object... evidence) {
        world.verdict.require(holds, invariant, evidence);
    }
}
