package tictactoe.feature;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.VENUE;
import static tictactoe.game.Fixtures.againstBot;
import static tictactoe.game.Fixtures.challengeTo;
import static tictactoe.game.Fixtures.duel;
import static tictactoe.game.Fixtures.matchOf;
import static tictactoe.game.Fixtures.timingAt;
import static tictactoe.game.Fixtures.wonByX;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tictactoe.common.Venue;
import tictactoe.feature.coach.CoachFixture;
import tictactoe.feature.puzzle.PuzzleFixture;
import tictactoe.feature.records.RecordsFixture;
import tictactoe.feature.tournament.TournamentFixture;
import tictactoe.game.Challenge;
import tictactoe.game.Commit;
import tictactoe.game.Ending;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.game.Score;
import tictactoe.game.Seat;
import tictactoe.game.Seats;
import tictactoe.lineup.Level;
import tictactoe.policy.GuildChoices;
import tictactoe.policy.GuildStore;
import tictactoe.policy.MemberStore;
import tictactoe.rules.Mark;
import tictactoe.rules.Variant;
import tictactoe.storage.DatabaseContract;

/** Erasing a member or a guild takes all of theirs, and nothing of anyone else's. */
class ErasureStoreTest extends DatabaseContract {
    private MemberStore members;
    private GuildStore guilds;
    private RecordsFixture records;

    @BeforeEach
    void leaveTracesOnTwoGuilds() {
        members = new MemberStore(database);
        guilds = new GuildStore(database);
        records = new RecordsFixture(database);
        PuzzleFixture puzzles = new PuzzleFixture(database);
        TournamentFixture tournaments = new TournamentFixture(database, matches);
        members.setLanguage(ALICE, "fr");
        for (Venue venue : List.of(VENUE, ELSEWHERE)) {
            erasure.records(venue.guild(), Optional.of(ALICE));
            store(venue, wonByX());
            store(venue, win(BOB, ALICE));
            store(venue, againstBot(Level.EASY, 0, 3, 1, 4, 2));
            store(venue, challengeTo(Optional.of(BOB)).voided(START));
            members.setLevel(venue.guild(), ALICE, Level.HARD, 1);
            guilds.notePresent(List.of(venue.guild()));
            guilds.save(venue.guild(), GuildChoices.NONE.withLanguage("de"));
            // With the guild's id for its own, so that a search for the guild finds its moves too.
            CoachFixture.storeExhibition(database, venue.guild(), venue, ALICE);
            puzzles.postIn(venue, TODAY);
            tournaments.letAliceWinOne(venue);
            // A ticket with the guild's id lets a search for the guild find its entrants too.
            tournaments.openWithEntrant(venue, ALICE, venue.guild());
        }
        puzzles.solve(ALICE, ELSEWHERE, TODAY.minusDays(1));
        puzzles.solve(ALICE, VENUE, TODAY);
    }

    @Test
    void anErasedMembersIdIsInNoColumnButThoseOfADenialAndOfTheDaysLimits() throws SQLException {
        setAllowed(ALICE, false);
        store(duel(4));
        store(Challenge.send(BOB, Mark.X, Optional.of(ALICE), Variant.CLASSIC, timingAt(START)));
        database.update(handle -> handle.execute("INSERT INTO activity VALUES (?, ?, 'start', 0)", ALICE, GUILD));
        assertThat(tablesHolding(ALICE))
                .contains("games", "exhibitions", "tournaments", "entrants")
                .containsAll(tablesWith("member_id"));
        erasure.member(ALICE);
        assertThat(tablesHolding(ALICE)).containsOnly("denied_members", "activity", "rated_pairs");
        assertThat(guilds.choices(GUILD).deniedMembers()).containsExactly(ALICE);
    }

    @Test
    void opponentsKeepTheirRecordsAndTheirGames() {
        Match game = store(wonByX());
        Object before = records.snapshotOf(BOB);
        erasure.member(ALICE);
        assertThat(records.snapshotOf(BOB)).isEqualTo(before);
        Match after = matches.find(game.id()).orElseThrow();
        assertThat(after.game().map(Game::seats)).contains(new Seats(new Seat.Erased(), new Seat.Member(BOB)));
        assertThat(after.ratings()).isEqualTo(Map.of(Mark.O, game.ratings().get(Mark.O)));
    }

    @Test
    void erasureEndsOnlyTheMembersLiveTablesAndAGameThatHasNotBegunCountsNoResult() {
        Match game = store(duel(4));
        Match challenge = store(challengeTo(Optional.empty()));
        Match others = store(Challenge.send(BOB, Mark.X, Optional.empty(), Variant.CLASSIC, timingAt(START)));
        Object before = records.snapshotOf(BOB);
        List<Commit> ends = database.write(handle -> matches.erase(handle, ALICE));

        assertThat(ends)
                .map(Commit::after)
                .noneMatch(Match::isLive)
                .extracting(Match::id)
                .containsOnly(game.id(), challenge.id());
        assertThat(matches.liveIn(VENUE.channel())).containsExactly(others);
        assertThat(records.snapshotOf(BOB)).isEqualTo(before);
    }

    @Test
    void erasureResignsAGameThatCounts() throws SQLException {
        Match game = store(duel(4, 0));
        Score score = records.scoreOf(BOB);
        int rating = records.ratingOf(BOB);
        erasure.member(ALICE);
        assertThat(matches.find(game.id()).flatMap(Match::game).flatMap(Game::ending))
                .contains(new Ending(Ending.Cause.RESIGNED, Mark.X, clock.instant(), Ending.Rematch.OPEN));
        assertThat(records.scoreOf(BOB)).isEqualTo(score.plus(new Score(1, 0, 0)));
        assertThat(records.ratingOf(BOB)).isGreaterThan(rating);
        assertThat(tablesHolding(ALICE)).containsOnly("rated_pairs");
    }

    @Test
    void aMoveThatCrossesAnErasureCannotBringTheIdBack() throws SQLException {
        Match live = store(duel(0, 3, 1, 4));
        erasure.member(ALICE);
        assertThat(matches.save(List.of(live.with(wonByX())))).isEmpty();
        assertThat(tablesHolding(ALICE)).containsOnly("rated_pairs");
    }

    @Test
    void anErasedGuildLeavesNothingAndOthersKeepEverything() throws SQLException {
        matches.save(
                LongStream.range(5000, 5600).mapToObj(id -> matchOf(id, duel())).toList());
        List<String> kept = tablesHolding(ELSEWHERE.guild());
        setAllowed(BOB, false);
        List<String> lasting = new ArrayList<>(tablesWith("server_id"));
        // These expire long before a guild that has removed the bot is erased.
        lasting.removeAll(List.of("activity", "outages"));
        assertThat(tablesHolding(GUILD))
                .contains("exhibition_moves", "entrants", "servers", "notices")
                .containsAll(lasting);
        erasure.guild(GUILD);
        assertThat(tablesHolding(GUILD)).isEmpty();
        assertThat(tablesHolding(ELSEWHERE.guild())).isEqualTo(kept);
        assertThat(members.preferences(ALICE).language()).isEqualTo("fr");
    }

    @Test
    void theChannelsToClearOnRemovalAreThoseWithALiveTableOnThatGuild() {
        store(duel());
        store(challengeTo(Optional.empty()));
        assertThat(guilds.channelsInPlay(GUILD)).containsExactly(VENUE.channel());
        assertThat(guilds.channelsInPlay(ELSEWHERE.guild())).isEmpty();
    }

    private List<String> tablesWith(String column) throws SQLException {
        List<String> found = new ArrayList<>();
        try (Handle handle = Jdbi.open(url);
                ResultSet columns = handle.getConnection()
                        .getMetaData()
                        .getColumns(null, handle.getConnection().getSchema(), "%", column)) {
            while (columns.next()) {
                found.add(columns.getString("TABLE_NAME"));
            }
        }
        assertThat(found).contains("standings");
        return found;
    }

    /** Searches every column of every table, and names the table once for each row that has the id. */
    private List<String> tablesHolding(long id) throws SQLException {
        List<String> found = new ArrayList<>();
        try (Handle handle = Jdbi.open(url);
                ResultSet names = handle.getConnection()
                        .getMetaData()
                        .getTables(null, handle.getConnection().getSchema(), "%", new String[] {"TABLE"})) {
            while (names.next()) {
                String table = names.getString("TABLE_NAME");
                if (!table.startsWith("flyway")) {
                    handle.select("SELECT * FROM " + table).mapToMap().list().stream()
                            .filter(row -> row.values().toString().matches(".*\\b" + id + "\\b.*"))
                            .forEach(row -> found.add(table));
                }
            }
        }
        return found;
    }
}
