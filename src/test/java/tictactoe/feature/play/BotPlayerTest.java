package tictactoe.feature.play;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.MOVE_TIME;
import static tictactoe.game.Fixtures.VENUE;
import static tictactoe.game.Fixtures.done;

import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.engine.Reason;
import tictactoe.feature.coach.CoachFixture;
import tictactoe.feature.level.Difficulty;
import tictactoe.game.First;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.game.Seat;
import tictactoe.game.Terms;
import tictactoe.lineup.Level;
import tictactoe.rules.Variant;

/** Each test begins with the bot's search for an answer to Alice's first move of Ultimate waiting for a thread. */
class BotPlayerTest {
    @AutoClose
    private Playground playground;

    private long match;

    @BeforeEach
    void aliceMovesWhileThePoolIsBusy(@TempDir Path folder) {
        playground = new Playground(folder, 10, 0);

        match = openAndMove(ALICE, Variant.ULTIMATE).id();
        playground.runTasks();
        assertThat(playground.searches).hasSize(1);
    }

    @Test
    void aQuickGameInTheSameChannelIsNotHeldUp() {
        Game other = openAndMove(BOB, Variant.CLASSIC).game().orElseThrow();

        assertThat(other.history().cells()).containsExactly(0, 4);
        assertThat(alicesGame().history().length()).isOne();
    }

    @Test
    void undoDropsTheAnswerToTheMoveTakenBack() {
        done(CoachFixture.undo(playground.core, playground.from(ALICE), match, 1));
        done(playground.play.move(playground.from(ALICE), match, 2, 40));

        playground.finishSearches();

        assertThat(alicesGame().history().cells()).hasSize(2).startsWith(40);
    }

    @Test
    void aNewLevelAnswersInsteadOfTheOldOne() {
        new Difficulty(playground.core.members(), playground.core.settings(), playground.core.matches())
                .choose(playground.from(ALICE), Level.EASY);

        playground.finishSearches();

        assertThat(alicesGame().history().length()).isEqualTo(2);
        assertThat(alicesGame().seats().bot().flatMap(Seat.Bot::reason)).contains(Reason.NATURAL);
    }

    @Test
    void theMembersClockStartsWithTheBotsAnswer() {
        playground.pass(MOVE_TIME.multipliedBy(3));
        assertThat(alicesGame().isLive()).isTrue();

        playground.finishSearches();
        playground.pass(MOVE_TIME.minusMinutes(1));

        assertThat(alicesGame().isLive()).isTrue();
        assertThat(alicesGame().history().length()).isEqualTo(2);
    }

    private Match openAndMove(long member, Variant variant) {
        Match opened = done(
                playground.lobby.playBot(playground.from(member), Level.UNBEATABLE, variant, First.ME, Terms.USUAL));
        return done(playground.play.move(playground.from(member), opened.id(), 0, 0));
    }

    /** With its clock applied. */
    private Game alicesGame() {
        return playground
                .core
                .matches()
                .applyClock(VENUE.channel(), match)
                .flatMap(Match::game)
                .orElseThrow();
    }

    @Test
    void aShortSearchDoesNotWaitBehindALongOne() {
        long other = openAndMove(BOB, Variant.FIVE).id();
        playground.runTasks();

        playground.shortSearches.remove().run();
        playground.runTasks();

        assertThat(playground
                        .store
                        .find(other)
                        .flatMap(Match::game)
                        .orElseThrow()
                        .history()
                        .length())
                .isEqualTo(2);
        assertThat(alicesGame().history().length()).isOne();
    }
}
