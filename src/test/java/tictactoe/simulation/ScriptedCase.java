package tictactoe.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.common.Venue;
import tictactoe.game.Ending;
import tictactoe.game.Ending.Cause;
import tictactoe.game.Fixtures;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.game.MoveClock;
import tictactoe.lineup.BotChoice;

/** A world in which nothing goes wrong but what a test asks for. */
abstract class ScriptedCase {
    static final Venue HERE = Venues.MAIN;
    static final Duration MOMENT = Duration.ofSeconds(2);

    final Timeline time = new Timeline();
    SimulatedLog errors;

    @TempDir
    Path folder;

    Stored stored;
    World world;

    @AfterEach
    void close() {
        errors.close();
        stored.close();
    }

    void open(Instant now) {
        time.restartAt(now);
        errors = new SimulatedLog();
        stored = new Stored(folder.resolve("bot.db"), time);
        world = new World(time, stored, 1);
    }

    Message start(Optional<BotChoice> opponent) {
        return start(opponent, Optional.empty());
    }

    Message start(Optional<BotChoice> opponent, Optional<MoveClock> clock) {
        world.start();
        new Crowd(world).start(Fixtures.ALICE, HERE, opponent, clock);
        time.runFor(MOMENT);
        return newest();
    }

    Message duel() {
        Message board = start(Optional.empty());
        press(Fixtures.BOB, board, Action.ACCEPT);
        return board;
    }

    void press(long member, Message board, Action action) {
        new Crowd(world).press(member, board, board.button(action).orElseThrow());
        time.runFor(MOMENT);
    }

    Match match() {
        return matches().get(0);
    }

    List<Match> matches() {
        return stored.matches();
    }

    Optional<Cause> cause() {
        return match().game().flatMap(Game::ending).map(Ending::cause);
    }

    /** A game whose clock is long enough for a reminder, which comes after half a minute. */
    Message remindingDuel() {
        Message board = start(Optional.empty(), Optional.of(Crowd.REMINDING_CLOCK));
        press(Fixtures.BOB, board, Action.ACCEPT);
        return board;
    }

    Message newest() {
        return world.discord.messages.lastEntry().getValue();
    }

    /** Stops at the millisecond in which Discord makes it, when the bot has not yet heard. */
    Message awaitMessage() {
        int before = world.discord.messages.size();
        for (int millis = 0; millis < 120_000 && world.discord.messages.size() == before; millis++) {
            time.runFor(Duration.ofMillis(1));
        }
        assertThat(world.discord.messages).hasSize(before + 1);
        return newest();
    }

    /** Runs until every request whose fate was scripted has been sent. */
    void awaitScriptedRequests() {
        for (int tenths = 0; tenths < 600 && world.network.awaitsScriptedRequest(); tenths++) {
            time.runFor(Duration.ofMillis(100));
        }
        assertThat(world.network.awaitsScriptedRequest()).isFalse();
    }

    List<Message> saying(String words) {
        return world.discord.publicSaying(words);
    }

    /** Opens a tournament that outlasts the test, and gives its standings. */
    Message tournament() {
        new Entrants(world).open(Fixtures.CAROL, Entrants.LONG_MINUTES);
        time.runFor(MOMENT);
        return newest();
    }

    void loseTheTokens() {
        world.crashFor(5000);
        time.runFor(Duration.ofSeconds(10));
    }
}
