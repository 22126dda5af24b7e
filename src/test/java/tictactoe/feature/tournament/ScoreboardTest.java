package tictactoe.feature.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.CAROL;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tictactoe.feature.tournament.Scoreboard.Line;
import tictactoe.game.Ending.Cause;
import tictactoe.rules.Mark;

class ScoreboardTest {
    private static final long DAVE = 104;
    private static final List<Entrant> FOUR = Stream.of(ALICE, BOB, CAROL, DAVE)
            .map(member -> new Entrant(Played.blank(member), true, Optional.empty()))
            .toList();

    @Test
    void anyGamesScoreTwoForAWinOneForADrawAndTwoForAPairsFirstForfeit() {
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            List<Encounter> games = new ArrayList<>();
            int[] points = new int[4];
            boolean[][] forfeited = new boolean[4][4];
            for (int count = random.nextInt(25); count > 0; count--) {
                int actor = random.nextInt(4);
                int other = (actor + 1 + random.nextInt(3)) % 4;
                Cause cause = Cause.values()[random.nextInt(Cause.values().length)];
                games.add(
                        random.nextBoolean()
                                ? new Encounter(ALICE + actor, ALICE + other, cause, Mark.X, 2)
                                : new Encounter(ALICE + other, ALICE + actor, cause, Mark.O, 2));
                switch (cause) {
                    case LINE -> points[actor] += 2;
                    case RESIGNED, TIMED_OUT -> points[other] += 2;
                    case DRAW -> {
                        points[actor]++;
                        points[other]++;
                    }
                    case ABORTED, ABANDONED -> {
                        points[other] += forfeited[actor][other] ? 0 : 2;
                        forfeited[actor][other] = true;
                        forfeited[other][actor] = true;
                    }
                    case VOIDED, FAULT -> {}
                }
            }
            Scoreboard scores = Scoreboard.of(Played.after(FOUR, games));
            assertThat(IntStream.range(0, 4)
                            .map(member -> scores.lines()
                                    .get(scores.placeOf(ALICE + member) - 1)
                                    .points())
                            .toArray())
                    .as("%s", games)
                    .isEqualTo(points);
            assertThat(scores.lines()).isSortedAccordingTo(Comparator.comparingInt(line -> -line.points()));
        }
    }

    @Test
    void aTieGoesToMoreWinsAndAForfeitIsNoWin() {
        Scoreboard scores = after(
                draw(ALICE, DAVE),
                draw(ALICE, DAVE),
                new Encounter(BOB, DAVE, Cause.ABORTED, Mark.O, 0),
                win(CAROL, DAVE));
        assertThat(scores.lines()).extracting(Line::points).containsOnly(2);
        assertThat(scores.lines()).extracting(Line::member).containsExactly(CAROL, ALICE, DAVE, BOB);
    }

    @Test
    void thenToFewerLossesAndThenToWhoeverGotThereFirst() {
        Scoreboard scores = after(win(CAROL, DAVE), win(BOB, DAVE), win(ALICE, CAROL));
        assertThat(scores.podium()).extracting(Line::member).containsExactly(BOB, ALICE, CAROL);
        assertThat(scores.placeOf(DAVE)).isEqualTo(4);
    }

    @Test
    void whoeverNeverMovedIsBelowThoseWhoPlayedAndLost() {
        Scoreboard scores = after(
                new Encounter(DAVE, ALICE, Cause.ABANDONED, Mark.O, 1),
                win(DAVE, BOB),
                win(DAVE, BOB),
                win(DAVE, CAROL));
        assertThat(scores.lines()).extracting(Line::member).containsExactly(DAVE, CAROL, BOB, ALICE);
    }

    @Test
    void aTitleNeedsTwoOthersWhoPlayedAndThePodiumNeedsAPoint() {
        assertThat(after().podium()).isEmpty();
        assertThat(after(win(BOB, ALICE), win(BOB, ALICE))).satisfies(scores -> {
            assertThat(scores.podium()).extracting(Line::member).containsExactly(BOB);
            assertThat(scores.champion()).isEmpty();
        });
        assertThat(after(win(BOB, ALICE), win(BOB, CAROL)).champion()).contains(BOB);
    }

    @Test
    void thoseWhoLeaveKeepTheirPlaceIfTheyHavePlayed() {
        List<Entrant> gone = Stream.of(ALICE, BOB, CAROL)
                .map(member -> new Entrant(Played.blank(member), false, Optional.empty()))
                .toList();
        Scoreboard scores = Scoreboard.of(Played.after(gone, List.of(win(BOB, ALICE))));
        assertThat(scores.lines()).extracting(Line::member).containsExactly(BOB, ALICE);
        assertThat(scores.placeOf(CAROL)).isZero();
    }

    @Test
    void aWinKeepsItsPointsWhenTheLoserIsForgotten() {
        Scoreboard scores = after(win(BOB, 0), win(BOB, 0));
        assertThat(scores.podium()).extracting(Line::member, Line::points).containsExactly(tuple(BOB, 4));
    }

    private static Scoreboard after(Encounter... games) {
        return Scoreboard.of(Played.after(FOUR, List.of(games)));
    }

    private static Encounter win(long winner, long loser) {
        return new Encounter(winner, loser, Cause.LINE, Mark.X, 5);
    }

    private static Encounter draw(long x, long o) {
        return new Encounter(x, o, Cause.DRAW, Mark.X, 9);
    }
}
