package tictactoe.feature.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.CAROL;
import static tictactoe.game.Fixtures.START;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tictactoe.feature.tournament.Entrant.Ticket;
import tictactoe.game.Ending.Cause;
import tictactoe.rules.Mark;

class PairingTest {
    private static final List<Encounter> ALICE_BEAT_BOB = List.of(new Encounter(ALICE, BOB, Cause.LINE, Mark.X, 5));

    @Test
    void inAnyArenaThoseWhoAskedArePairedOnceEachNearestInScoreFirstWithSidesBalanced() {
        int paired = 0;
        for (int seed = 0; seed < 300; seed++) {
            Random random = new Random(seed);
            int size = random.nextInt(3, 12);
            List<Encounter> games = Stream.generate(() -> anyGame(size, random))
                    .limit(random.nextInt(30))
                    .toList();
            List<Entrant> entrants = new ArrayList<>(LongStream.rangeClosed(1, size)
                    .mapToObj(member -> random.nextInt(4) == 0
                            ? idle(member)
                            : waiting(member, START.minusSeconds(random.nextInt(25))))
                    .toList());
            Scoreboard scores = Scoreboard.of(Played.after(entrants, games));
            for (int pairs = 0; pairs <= size / 2; pairs++) {
                List<Pairing> allowed = allowedPairs(entrants, games);
                Optional<Pairing> next = Pairing.next(Played.after(entrants, games), START);
                assertThat(next.isPresent()).as("seed %d", seed).isEqualTo(!allowed.isEmpty());
                if (next.isPresent()) {
                    Pairing pair = next.get();
                    assertThat(allowed)
                            .as("seed %d", seed)
                            .contains(pair)
                            .allMatch(other -> gap(other, scores) >= gap(pair, scores));
                    assertThat(surplusOfX(pair.x(), games))
                            .as("seed %d", seed)
                            .isLessThanOrEqualTo(surplusOfX(pair.o(), games));
                    Stream.of(pair.x(), pair.o())
                            .forEach(ticket -> entrants.set((int) ticket.member() - 1, idle(ticket.member())));
                    paired++;
                }
            }
        }
        assertThat(paired).isGreaterThan(300);
    }

    @Test
    void twoWhoHaveJustPlayedWaitTwentySecondsForSomeoneElse() {
        List<Entrant> entrants = List.of(waiting(ALICE, START), waiting(BOB, START.plusSeconds(5)), idle(CAROL));
        assertThat(next(entrants, ALICE_BEAT_BOB, START.plusMillis(19_999))).isEmpty();
        assertThat(next(entrants, ALICE_BEAT_BOB, START.plusSeconds(20))).containsExactly(BOB, ALICE);
    }

    @Test
    void theOnlyEntrantsPlayAgainAtOnceWithSidesSwapped() {
        List<Entrant> entrants = List.of(
                waiting(ALICE, START), waiting(BOB, START), new Entrant(Played.blank(CAROL), false, Optional.empty()));
        List<Encounter> games = new ArrayList<>();
        for (int game = 0; game < 6; game++) {
            List<Long> pair = next(entrants, games, START);
            games.add(new Encounter(pair.get(0), pair.get(1), Cause.DRAW, Mark.X, 9));
        }
        assertThat(games).extracting(Encounter::x).containsExactly(ALICE, BOB, ALICE, BOB, ALICE, BOB);
    }

    @Test
    void amongEqualsTheLongestWaitsGoFirst() {
        List<Entrant> entrants = List.of(
                waiting(ALICE, START), waiting(BOB, START.minusSeconds(1)), waiting(CAROL, START.minusSeconds(2)));
        assertThat(next(entrants, List.of(), START)).containsExactly(CAROL, BOB);
    }

    @Test
    void aGameTakesTheIdOfTheClickThatItAnswersOrElseOfTheLaterTicket() {
        Pairing pair = new Pairing(new Ticket(7, ALICE, START), new Ticket(9, BOB, START));
        assertThat(LongStream.of(7, 9, 8).map(pair::gameId)).containsExactly(7L, 9L, 9L);
    }

    /** X and then O, or nobody. */
    private static List<Long> next(List<Entrant> entrants, List<Encounter> games, Instant now) {
        return Pairing.next(Played.after(entrants, games), now)
                .map(pair -> List.of(pair.x().member(), pair.o().member()))
                .orElse(List.of());
    }

    private static List<Pairing> allowedPairs(List<Entrant> entrants, List<Encounter> games) {
        List<Ticket> waiting =
                entrants.stream().flatMap(entrant -> entrant.waiting().stream()).toList();
        return waiting.stream()
                .flatMap(x -> waiting.stream().filter(o -> !o.equals(x)).map(o -> new Pairing(x, o)))
                .filter(pair -> latestGame(pair.x(), games) < 0
                        || latestGame(pair.x(), games) != latestGame(pair.o(), games)
                        || Stream.of(pair.x(), pair.o())
                                .anyMatch(ticket -> !ticket.since().isAfter(START.minusSeconds(20))))
                .toList();
    }

    private static int latestGame(Ticket ticket, List<Encounter> games) {
        return games.stream()
                .map(game -> game.x() == ticket.member() || game.o() == ticket.member())
                .toList()
                .lastIndexOf(true);
    }

    private static long surplusOfX(Ticket ticket, List<Encounter> games) {
        return games.stream().filter(game -> game.x() == ticket.member()).count()
                - games.stream().filter(game -> game.o() == ticket.member()).count();
    }

    private static int gap(Pairing pair, Scoreboard scores) {
        return Math.abs(points(pair.x(), scores) - points(pair.o(), scores));
    }

    private static int points(Ticket ticket, Scoreboard scores) {
        return scores.lines().get(scores.placeOf(ticket.member()) - 1).points();
    }

    private static Encounter anyGame(int members, Random random) {
        int x = random.nextInt(members);
        int o = (x + random.nextInt(1, members)) % members;
        return new Encounter(
                x + 1, o + 1, random.nextBoolean() ? Cause.LINE : Cause.DRAW, Mark.atPly(random.nextInt(2)), 9);
    }

    private static Entrant waiting(long member, Instant since) {
        return new Entrant(Played.blank(member), true, Optional.of(new Ticket(member, member, since)));
    }

    private static Entrant idle(long member) {
        return new Entrant(Played.blank(member), true, Optional.empty());
    }
}
