package tictactoe.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.game.Ending.Cause;
import tictactoe.game.Fixtures;
import tictactoe.game.Match;
import tictactoe.lineup.BotChoice;
import tictactoe.platform.discord.Route;

/** One fault at a time, in simulated time, where days take moments. */
class ScriptedFaultsTest extends ScriptedCase {
    private static final String BEHIND = "SELECT COUNT(*) FROM games WHERE paint_due IS NOT NULL";

    @ParameterizedTest
    @ValueSource(strings = {"medium", "minimax"})
    void anEngineThatThrowsIsLoggedOnceAndThePlayerIsTold(String opponent) {
        open(Fixtures.START);
        AtomicInteger searches = new AtomicInteger();
        world.engines = (choice, variant, effort) -> position -> {
            searches.incrementAndGet();
            throw new IllegalStateException("a bug");
        };
        Message board = start(BotChoice.find(opponent));

        press(Fixtures.ALICE, board, Action.CELL);
        time.runFor(Duration.ofMinutes(2));

        assertThat(board.text()).contains("went wrong on my side");
        assertThat(searches).hasValueLessThan(3);
        assertThat(errors.drain()).singleElement().asString().contains("" + match().id());
        assertThat(cause()).contains(Cause.FAULT);
    }

    @Test
    void aViewThatThrowsIsLoggedOnceAndThePlayersAreTold() {
        open(Fixtures.START);
        Message board = duel();
        world.view = (match, theme, chosen) -> {
            throw new IllegalStateException("a bug");
        };

        press(Fixtures.ALICE, board, Action.CELL);
        time.runFor(Duration.ofMinutes(2));

        assertThat(board.text()).contains("cannot show this board");
        assertThat(errors.drain()).hasSize(1);
        assertThat(cause()).contains(Cause.FAULT);
        assertThat(new Settling(world).isAtRest()).isTrue();
    }

    @Test
    void aResultIsTriedForADayAndNoLonger() {
        open(Fixtures.START);
        duel();
        // Nothing is given up without a date from Discord.
        world.network.usualFate = request -> request.route instanceof Route.Probe ? Fate.LANDS : Fate.LOST;
        time.runFor(Duration.ofMinutes(2));

        world.crashFor(Duration.ofHours(23).toMillis());
        time.runFor(Duration.ofHours(23).plusMinutes(2));
        assertThat(stored.count(BEHIND)).isOne();

        world.crashFor(Duration.ofHours(1).toMillis());
        time.runFor(Duration.ofMinutes(62));
        assertThat(stored.count(BEHIND)).isZero();
    }

    @Test
    void aTurnThatShowsLateIsGivenItsWholeClockAndSaysSo() {
        open(Fixtures.START);
        Message board = duel();
        world.stopDiscord(20_000);
        press(Fixtures.ALICE, board, Action.CELL);

        time.runFor(Duration.ofSeconds(24));

        assertThat(world.matchIn(board.body()).orElseThrow().stage().deadline())
                .isAfter(time.instant().plusSeconds(23));
    }

    @Test
    void standingsWhoseIdWentInACrashAreFoundByTheFirstJoin() {
        open(Fixtures.START);
        world.start();
        new Entrants(world).open(Fixtures.ALICE, 1);
        for (int millis = 0; millis < MOMENT.toMillis() && world.discord.messages.isEmpty(); millis++) {
            time.runFor(Duration.ofMillis(1));
        }
        world.crashFor(5000);
        time.runFor(Duration.ofSeconds(10));
        Message standings = world.discord.messages.firstEntry().getValue();

        press(Fixtures.BOB, standings, Action.JOIN);
        time.runFor(Duration.ofSeconds(8));

        assertThat(standings.text()).contains("<@" + Fixtures.BOB + ">");
    }

    /** The file was written by the jar of release 0.1.0, stopped in the middle of four games and a challenge. */
    @Test
    void theLiveGamesOfFormatFourArePaintedAndGetAWholeClock() throws IOException {
        try (InputStream file = getClass().getResourceAsStream("/tictactoe/storage/live-games-format-4.db")) {
            Files.copy(file, folder.resolve("bot.db"));
        }
        open(Instant.parse("2027-03-01T00:00:00Z"));
        List<Match> before = matches();
        List<Match> live = before.stream().filter(Match::isLive).toList();
        live.forEach(match ->
                world.discord.messages.put(match.message(), new Message(match.message(), match.channel(), false)));
        assertThat(before)
                .extracting(match ->
                        match.game().map(game -> game.history().length()).orElse(0))
                .containsExactly(5, 16, 3, 10, 2, 1, 0);
        world.start();

        time.runFor(SimulatedBot.CLOCK.minusSeconds(1));
        assertThat(matches()).filteredOn(Match::isLive).hasSize(5);
        assertThat(world.sightings)
                .extracting(seen -> seen.match().id())
                .hasSameElementsAs(live.stream().map(Match::id).toList());

        time.runFor(Duration.ofMinutes(6));
        assertThat(new Settling(world).isAtRest()).isTrue();
        assertThat(matches().get(2).ratings()).hasSize(2);
        assertThat(world.discord.messages.get(live.get(0).message()).text()).contains("ran out of time");
        assertThat(errors.drain()).isEmpty();
    }
}
