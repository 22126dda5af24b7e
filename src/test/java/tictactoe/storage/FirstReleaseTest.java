package tictactoe.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.againstBot;
import static tictactoe.game.Fixtures.challengeTo;
import static tictactoe.game.Fixtures.done;
import static tictactoe.game.Fixtures.drawn;
import static tictactoe.game.Fixtures.duel;
import static tictactoe.game.Fixtures.played;
import static tictactoe.game.Fixtures.rung;
import static tictactoe.game.Fixtures.settled;
import static tictactoe.game.Fixtures.timingAt;
import static tictactoe.game.Fixtures.wonByX;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.game.Challenge;
import tictactoe.game.Ending;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.game.RatingChange;
import tictactoe.game.Seat;
import tictactoe.game.Seats;
import tictactoe.game.Series;
import tictactoe.game.Stage;
import tictactoe.lineup.EngineName;
import tictactoe.lineup.Level;
import tictactoe.match.MatchStore;
import tictactoe.platform.db.Database;
import tictactoe.rules.Mark;
import tictactoe.rules.Variant;
import tictactoe.standin.ManualClock;
import tictactoe.wiring.WiredGame;

/** The matches in the {@link FirstRelease}'s database. */
class FirstReleaseTest {

    @AutoClose
    private Database database;

    @BeforeEach
    void openACopy(@TempDir Path folder) throws IOException {
        database = FirstRelease.openACopy(folder);
    }

    @Test
    void everyKindOfChallengeAndGameIsAsItWasLeft() {
        MatchStore matches = WiredGame.idle(database, new ManualClock()).matchStore();
        List<Stage> stages = stages();
        for (int i = 0; i < stages.size(); i++) {
            assertThat(matches.find(i + 1).map(Match::stage)).contains(stages.get(i));
        }
        assertThat(matches.find(1).orElseThrow().ratings())
                .isEqualTo(
                        Map.of(Mark.X, new RatingChange(1500, 1662, true), Mark.O, new RatingChange(1500, 1338, true)));
    }

    /** In the order of their ids, from 1. */
    static List<Stage> stages() {
        Instant late = START.plus(Duration.ofHours(1));
        Challenge toBob = challengeTo(Optional.of(BOB));
        Seat bob = new Seat.Member(BOB);
        return List.of(
                wonByX(),
                duel(0, 3, 1, 4),
                drawnWith(Ending.Rematch.ASKED_BY_X),
                drawnWith(Ending.Rematch.STARTED),
                wonByX().rematch(Optional.empty(), timingAt(START)),
                done(duel(4, 0).leave(BOB, true, START)),
                settled(duel(4, 0), late),
                done(duel(4).leave(BOB, true, START)),
                settled(duel(4), late),
                duel(4, 0).voided(START),
                gameOn(Variant.FOUR, bob, 15, 0),
                gameOn(Variant.FIVE, bob, 24, 0),
                gameOn(Variant.ULTIMATE, bob, 80, 72),
                gameOn(Variant.CLASSIC, new Seat.Erased(), 4).voided(START),
                gameOn(Variant.CLASSIC, Seat.Bot.at(EngineName.MINIMAX, Variant.CLASSIC), 4, 0),
                againstBot(Level.EASY, 0, 3, 1, 4, 2),
                gameOn(
                        Variant.CLASSIC,
                        new Seat.Bot(rung(Level.HARD), Optional.of(rung(Level.EASY)), false, Optional.empty(), 0),
                        4),
                done(againstBot(Level.MEDIUM, 4, 0).undo(ALICE, 2, timingAt(START))),
                challengeTo(Optional.empty()),
                toBob,
                done(toBob.decline(BOB)),
                done(toBob.leave(ALICE, false, START)),
                settled(toBob, late),
                toBob.voided(START));
    }

    /** In 0.1.0 a request for a rematch started no countdown. */
    private static Game drawnWith(Ending.Rematch rematch) {
        Game game = drawn();
        Ending ending = new Ending(Ending.Cause.DRAW, Mark.X, START, rematch);
        return new Game(
                game.seats(), game.history(), game.turn(), game.countdown(), game.series(), Optional.of(ending));
    }

    private static Game gameOn(Variant board, Seat opponent, int... cells) {
        return played(
                Game.start(new Seats(new Seat.Member(ALICE), opponent), board, Series.NEW, timingAt(START)), cells);
    }
}
