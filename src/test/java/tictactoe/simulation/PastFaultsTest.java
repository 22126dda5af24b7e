package tictactoe.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tictactoe.game.Ending.Cause;
import tictactoe.game.Fixtures;
import tictactoe.game.Match;
import tictactoe.lineup.Level;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Route;

/** What the seeds have found, each as a script: a seed means something else as soon as the bot makes one more call. */
class PastFaultsTest extends ScriptedCase {
    @BeforeEach
    void begin() {
        open(Fixtures.START);
    }

    @Test
    void aTimeoutIsStoredBeforeItsSeatGoesToAnotherGame() {
        duel();
        world.millisBetweenSweeps = 3_600_000;
        time.runFor(SimulatedBot.CLOCK.plusSeconds(5));
        assertThat(match().isLive()).isTrue();

        new Crowd(world).start(Fixtures.ALICE, HERE, Optional.of(Level.MEDIUM), Optional.empty());
        time.runFor(MOMENT);

        assertThat(matches()).extracting(Match::isLive).containsExactly(false, true);
    }

    @Test
    void newStandingsDoNotInheritAnOlderVersionsDayOfRetries() {
        world.start();
        new Entrants(world).open(Fixtures.ALICE, 1);
        Message standings = awaitMessage();
        time.runFor(MOMENT);
        press(Fixtures.BOB, standings, Action.JOIN);
        Duration down = Duration.ofDays(3);
        world.stopDiscord(down.plusSeconds(45).toMillis());
        time.runFor(Duration.ofSeconds(15));

        world.crashFor(down.toMillis());
        time.runFor(down.plusMinutes(3));

        assertThat(standings.buttons()).isEmpty();
    }

    @Test
    void aReminderOfUnknownFateIsFoundAgainBehindItsChannelsEdits() {
        remindingDuel();
        addBoardsAndLoseTheTokens();
        world.network.next(Route.ChannelPost.class, Fate.ANSWER_LOST);
        Message reminder = awaitMessage();

        keepTheChannelBusyWithEdits();

        assertThat(saying(ReminderInvariants.WORDS)).containsExactly(reminder);
        assertThat(reminder.deleted).isTrue();
    }

    @Test
    void aLostDailyPostIsMadeAgainBehindItsChannelsEdits() {
        duel();
        addBoardsAndLoseTheTokens();
        time.runFor(Duration.ofMinutes(1));
        world.network.next(Route.ChannelPost.class, Fate.LOST);
        new Moderator(world).hasDailyPostIn(HERE, false);
        awaitScriptedRequests();

        keepTheChannelBusyWithEdits();

        assertThat(saying(DailyPostInvariants.WORDS)).hasSize(1);
    }

    @Test
    void aLateRepeatOfAFirstReplyDoesNotStayOnTopOfAClicksPaint() {
        world.network.next(Route.Callback.class, Fate.ANSWER_LOST);
        world.network.next(Route.TokenEdit.class, Fate.SLOW);
        Message board = start(Optional.empty());
        awaitScriptedRequests();

        press(Fixtures.BOB, board, Action.ACCEPT);
        time.runFor(Duration.ofSeconds(24));

        assertThat(world.matchIn(board.body()).flatMap(Match::game)).isPresent();
    }

    @Test
    void aStartWhileTheDatabaseIsDownCostsNoTimeOnAClock() {
        duel();
        world.crashFor(5000);
        world.stopDatabase(60_000);

        time.runFor(Duration.ofSeconds(59));
        assertThat(world.bot.hasCrashed()).isTrue();
        time.runFor(SimulatedBot.CLOCK);
        assertThat(match().isLive()).isTrue();

        time.runFor(Duration.ofSeconds(10));
        assertThat(cause()).contains(Cause.ABANDONED);
    }

    @Test
    void aClickOnABoardThatMovedUnknownToTheCacheDoesNotDrawLaterPaintsToIt() {
        Message old = duel();
        ButtonId cell = old.buttons().get(0);
        press(Fixtures.ALICE, old, Action.CELL);
        new Crowd(world).start(Fixtures.ALICE, HERE, Optional.of(Level.MEDIUM), Optional.empty());
        time.runFor(MOMENT);
        new Crowd(world).press(Fixtures.ALICE, newest(), ButtonId.of(Action.SHOW_BOARD, match().id()));
        Message moved = awaitMessage();
        world.losesNextAnswer = true;
        time.runFor(Duration.ofMillis(300));
        assertThat(match().message()).isEqualTo(moved.id);

        new Crowd(world).press(Fixtures.BOB, old, cell);
        time.runFor(Duration.ofMinutes(2));

        assertThat(world.matchIn(moved.body()).map(Match::isLive)).contains(false);
        assertThat(old.text()).contains("has moved");
    }

    @Test
    void aPostThatLandsWhileTheDatabaseIsDownIsRememberedPastItsNonce() {
        remindingDuel();
        Message reminder = awaitMessage();

        world.stopDatabase(160_000);
        time.runFor(Duration.ofMinutes(6));

        assertThat(saying(ReminderInvariants.WORDS)).containsExactly(reminder);
        assertThat(reminder.deleted).isTrue();
    }

    private void addBoardsAndLoseTheTokens() {
        for (long member = 103; member < 106; member++) {
            new Crowd(world).start(member, HERE, Optional.of(Level.MEDIUM), Optional.empty());
        }
        time.runFor(MOMENT);
        loseTheTokens();
    }

    /** For longer than a nonce lasts, every sweep finds a board that is behind. */
    private void keepTheChannelBusyWithEdits() {
        for (int seconds = 0; seconds < 150; seconds++) {
            stored.execute("UPDATE games SET version = version + 1, paint_due = 0");
            time.runFor(Duration.ofSeconds(1));
        }
        time.runFor(Duration.ofMinutes(1));
    }
}
