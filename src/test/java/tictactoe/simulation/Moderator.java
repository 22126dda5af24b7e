package tictactoe.simulation;

import java.util.Map;
import tictactoe.common.Venue;
import tictactoe.feature.puzzle.PuzzleCalendar;
import tictactoe.feature.puzzle.PuzzleFixture;
import tictactoe.feature.tournament.StoredTournament;
import tictactoe.game.Fixtures;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Options;

/** The one member who may manage a guild. */
record Moderator(World world) {
    static final long ID = 100;

    /** As if it had been asked for long ago. A post that names a solver takes an edit too. */
    void hasDailyPostIn(Venue venue, boolean withSolver) {
        long today = PuzzleCalendar.dayOf(world.time.instant()).toEpochDay();
        world.dailySince.put(venue.channel(), world.time.millis());
        world.stored.execute(
                "INSERT INTO puzzle_servers (server_id, channel_id, locale, post_due, rests_from) VALUES (?, ?, ?, 0, ?)",
                venue.guild(),
                venue.channel(),
                venue.locale(),
                today + PuzzleFixture.PATIENCE_DAYS);
        if (withSolver) {
            world.stored.execute(
                    "INSERT INTO puzzle_solvers (server_id, member_id, day, earlier_day) VALUES (?, ?, ?, ?)",
                    venue.guild(),
                    Fixtures.ALICE,
                    today,
                    today - 1);
        }
    }

    void hasPlayerRole() {
        world.stored.execute("INSERT INTO player_roles (server_id, role_id) VALUES (?, 7)", Venues.MAIN.guild());
    }

    void askForTheDailyPost(Venue venue) {
        world.happened.add(Incident.PUZZLE_ASKED_AGAIN);
        settings(venue, "puzzle", Map.of("channel", Long.toString(venue.channel())));
    }

    void deny(long member) {
        settings(Venues.MAIN, "member", Map.of("member", Long.toString(member), "allow", "false"));
    }

    void end(StoredTournament tournament) {
        new Crowd(world)
                .press(
                        ID,
                        world.discord.privateMessageIn(tournament.venue().channel()),
                        ButtonId.of(Action.END, tournament.id()));
    }

    private void settings(Venue venue, String subcommand, Map<String, String> values) {
        new Crowd(world).type(ID, venue, "settings", Options.of(subcommand, values));
    }
}
