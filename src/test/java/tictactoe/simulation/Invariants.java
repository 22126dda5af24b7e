package tictactoe.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tictactoe.discord.view.MatchView;
import tictactoe.discord.view.Theme;
import tictactoe.game.Ending.Cause;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.game.Seat;
import tictactoe.simulation.SimulatedDiscord.Message;
import tictactoe.simulation.World.Sighting;
import tictactoe.storage.db.Database;
import tictactoe.text.Languages;
import tictactoe.text.Symbols;
import tictactoe.text.Words;

/** What must hold once the world has come to rest. */
record Invariants(World world, Database database) {
    static final Words ENGLISH = Languages.bundled().english();

    List<Match> matches() {
        return database
                .read(handle -> handle.select("SELECT id FROM games ORDER BY id")
                        .mapTo(Long.class)
                        .list())
                .stream()
                .map(id -> world.stores.matches().find(id).orElseThrow())
                .toList();
    }

    boolean isAtRest() {
        return count("""
                SELECT (SELECT COUNT(*) FROM games WHERE live = 1 OR paint_due IS NOT NULL OR remind_at IS NOT NULL)
                    + (SELECT COUNT(*) FROM notices WHERE paint_due IS NOT NULL)
                    + (SELECT COUNT(*) FROM tournaments WHERE phase <> 'over')""") == 0;
    }

    void check() {
        List<Match> matches = matches();
        for (Match match : matches) {
            List<Sighting> seen = world.sightings.stream()
                    .filter(sighting -> sighting.match().id() == match.id())
                    .toList();
            assertThat(match.isLive())
                    .as("every clock has run out, but not that of %s", match)
                    .isFalse();
            theMessageEqualsTheMatch(match, seen);
            assertThat(seen.stream()
                            .map(Sighting::message)
                            .filter(message -> !message.reposted)
                            .distinct()
                            .count())
                    .as("no post has a twin, but that of %s", match)
                    .isLessThan(2);
            match.game().ifPresent(game -> {
                noShownMoveIsLost(game, seen);
                nobodyLostOnAnUnseenTurn(game, match.terms().clock().orElse(SimulatedBot.CLOCK), seen);
            });
        }
        assertThat(matches)
                .extracting(Match::id)
                .as("whatever was shown is stored")
                .containsAll(world.sightings.stream()
                        .map(sighting -> sighting.match().id())
                        .toList());
        everyResultIsCountedOnce(matches);
        nobodyWasInTwoGamesAtOnce();
        new NoticeInvariants(world, database).check(matches);
        assertThat(isAtRest()).as("nothing is left to paint").isTrue();
    }

    private void theMessageEqualsTheMatch(Match match, List<Sighting> seen) {
        Message message = world.discord.messages.get(match.message());
        if (message == null) {
            // Only a token can find a reply again, and a crash loses the tokens.
            assertThat(seen)
                    .as("the message of %s is known", match)
                    .allMatch(sighting ->
                            sighting.bot().hasCrashed() || sighting.message().reposted || sighting.message().deleted);
        } else if (!message.deleted) {
            Theme theme = new Theme(ENGLISH, Symbols.EMOJI, SimulatedBot.CLOCK);
            assertThat(message.body().edit().toMap())
                    .as("every message equals its stored game, but not that of %s", match)
                    .isEqualTo(
                            MatchView.of(match, theme, Optional.empty()).edit().toMap());
        }
    }

    private static void noShownMoveIsLost(Game game, List<Sighting> seen) {
        seen.stream()
                .flatMap(sighting -> sighting.match().game().stream())
                .map(Game::history)
                .forEach(shown -> assertThat(game.history().cells().stream().limit(shown.length()))
                        .as("no shown move is lost")
                        .containsExactlyElementsOf(shown.cells()));
    }

    private void nobodyLostOnAnUnseenTurn(Game game, Duration clock, List<Sighting> seen) {
        game.ending()
                .filter(ending -> Set.of(Cause.TIMED_OUT, Cause.ABANDONED).contains(ending.cause()))
                .ifPresent(ending -> {
                    long had = seen.stream()
                            .filter(sighting -> sighting.match()
                                    .game()
                                    .filter(shown -> shown.isLive() && shown.turn() == game.turn())
                                    .isPresent())
                            .findFirst()
                            .map(first -> world.reachableMillis(
                                    first.at(), ending.at().toEpochMilli()))
                            .orElse(0L);
                    assertThat(had)
                            .as("nobody lost without a whole clock in sight of their turn, but in %s", game)
                            .isGreaterThanOrEqualTo(clock.toMillis());
                });
    }

    private void nobodyWasInTwoGamesAtOnce() {
        Map<Long, Match> latest = new HashMap<>();
        for (Match save : world.saves) {
            latest.put(save.id(), save);
            assertThat(latest.values().stream()
                            .filter(match -> match.channel() == save.channel())
                            .filter(match -> match.isLive() && match.game().isPresent())
                            .flatMap(match -> match.members().stream()))
                    .as("nobody is in two games of a channel at once, but after %s", save)
                    .doesNotHaveDuplicates();
        }
    }

    private void everyResultIsCountedOnce(List<Match> matches) {
        List<Game> counted = matches.stream()
                .flatMap(match -> match.game().stream())
                .filter(game -> game.ending().orElseThrow().counts())
                .toList();
        assertThat(count("SELECT COALESCE(SUM(wins + draws + losses), 0) FROM standings"))
                .as("every result between members is counted once for each")
                .isEqualTo(2
                        * counted.stream()
                                .filter(game -> game.seats().bot().isEmpty())
                                .count());
        assertThat(count("SELECT COALESCE(SUM(wins + draws + losses), 0) FROM bot_scores"))
                .as("every result against a level is counted once")
                .isEqualTo(counted.stream()
                        .filter(game ->
                                game.seats().bot().flatMap(Seat.Bot::easiest).isPresent())
                        .count());
    }

    private long count(String sql) {
        return database.read(handle -> handle.select(sql).mapTo(Long.class).one());
    }
}
