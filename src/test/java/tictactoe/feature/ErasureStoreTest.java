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

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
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
import tictactoe.lineup.Rung;
import tictactoe.platform.db.StoredData;
import tictactoe.policy.GuildChoices;
import tictactoe.policy.GuildStore;
import tictactoe.policy.Limit;
import tictactoe.policy.MemberStore;
import tictactoe.rules.Mark;
import tictactoe.rules.Variant;
import tictactoe.storage.DatabaseContract;
import tictactoe.storage.Traces;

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
            members.setRung(venue.guild(), ALICE, new Rung(Variant.CLASSIC, 2), 2);
            guilds.notePresent(List.of(venue.guild()));
            guilds.save(venue.guild(), GuildChoices.NONE.withLanguage("de"));
            // With the guild's id for its own, so that a search for the guild finds its moves too.
            CoachFixture.storeExhibition(database, venue.guild(), venue, ALICE);
            puzzles.postIn(venue, TODAY);
            tournaments.letAliceWinOneAndRepeatIt(venue);
            database.update(handle -> handle.execute("INSERT INTO player_roles (server_id) VALUES (?)", venue.guild()));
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
        database.update(handle ->
                handle.execute("INSERT INTO activity VALUES (?, ?, 'started', ?)", ALICE, GUILD, clock.millis()));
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
    void activityThatNoLimitCountsAnyMoreGoesAtOnce() {
        guilds.save(GUILD, GuildChoices.NONE.withLimit(Limit.COOLDOWN, 600));
        long earlier = clock.millis() - 300_000;
        for (long guild : List.of(GUILD, ELSEWHERE.guild())) {
            for (String kind : List.of("started", "extra")) {
                database.update(handle ->
                        handle.execute("INSERT INTO activity VALUES (?, ?, ?, ?)", ALICE, guild, kind, earlier));
            }
        }

        erasure.member(ALICE);

        List<String> left = database.read(handle -> handle.select("SELECT kind || ' ' || server_id FROM activity")
                .mapTo(String.class)
                .list());
        assertThat(left).containsExactly("started " + GUILD);
    }

    @Test
    void aRowThatCannotBeReadLosesTheIdToo() throws SQLException {
        store(duel(4, 0));
        database.update(handle -> Stream.of("games", "exhibitions", "tournaments")
                .forEach(table -> handle.execute("UPDATE " + table + " SET variant = '9x9'")));

        erasure.member(ALICE);

        assertThat(tablesHolding(ALICE)).containsOnly("rated_pairs");
    }

    @Test
    void oneThatIsCutShortLeavesTheRestWholeAndIsFinishedAfterARestart() throws SQLException {
        matches.save(LongStream.range(5000, 5300)
                .mapToObj(id -> matchOf(id, duel().voided(START)))
                .toList());
        LongStream.range(6000, 6060).forEach(id -> CoachFixture.storeExhibition(database, id, VENUE, ALICE));
        Match live = store(duel(4, 0));
        Score score = records.scoreOf(ALICE);
        StoredData crash = new StoredData() {
            @Override
            public void eraseMember(Handle handle, long member) {
                throw new IllegalStateException("the end");
            }
        };
        List<StoredData> data =
                Stream.concat(erasure.data().stream(), Stream.of(crash)).toList();
        Erasure doomed = new Erasure(
                database, matches, erasure.matches(), erasure.settings(), data, erasure.searches(), erasure.lanes());

        List<Boolean> answers = new ArrayList<>();
        doomed.memberInBackground(ALICE, VENUE.channel(), erased -> answers.add(erased.join()));

        assertThat(answers).containsExactly(false);
        assertThat(matches.find(5000).orElseThrow().members()).containsExactly(BOB);
        assertThat(matches.find(live.id())).contains(live);
        assertThat(records.scoreOf(ALICE)).isEqualTo(score);

        restart();
        erasure.finishInterrupted();
        assertThat(tablesHolding(ALICE)).containsOnly("rated_pairs");

        Match next = store(duel(4));
        erasure.finishInterrupted();
        assertThat(matches.find(next.id())).contains(next);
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
        return new Traces(url).tablesWith(column);
    }

    private List<String> tablesHolding(long id) throws SQLException {
        return new Traces(url).tablesHolding(id);
    }
}
