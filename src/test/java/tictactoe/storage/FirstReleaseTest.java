package tictactoe.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.VENUE;
import static tictactoe.game.Fixtures.againstBot;
import static tictactoe.game.Fixtures.challengeTo;
import static tictactoe.game.Fixtures.done;
import static tictactoe.game.Fixtures.drawn;
import static tictactoe.game.Fixtures.duel;
import static tictactoe.game.Fixtures.played;
import static tictactoe.game.Fixtures.settled;
import static tictactoe.game.Fixtures.timingAt;
import static tictactoe.game.Fixtures.wonByX;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.api.WiredGame;
import tictactoe.engine.Decision;
import tictactoe.engine.Reason;
import tictactoe.engine.TimedMove;
import tictactoe.engine.Value;
import tictactoe.feature.Leaderboard;
import tictactoe.feature.coach.Exhibition;
import tictactoe.feature.coach.ExhibitionStore;
import tictactoe.feature.records.BotScore;
import tictactoe.feature.records.RecordStore;
import tictactoe.feature.records.Stats;
import tictactoe.game.Challenge;
import tictactoe.game.Ending;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.game.RatingChange;
import tictactoe.game.Score;
import tictactoe.game.Seat;
import tictactoe.game.Seats;
import tictactoe.game.Series;
import tictactoe.game.Stage;
import tictactoe.lineup.EngineName;
import tictactoe.lineup.Level;
import tictactoe.match.MatchStore;
import tictactoe.platform.db.Backup;
import tictactoe.platform.db.Database;
import tictactoe.policy.Access;
import tictactoe.policy.ActivityStore;
import tictactoe.policy.GuildChoices;
import tictactoe.policy.GuildStore;
import tictactoe.policy.Limit;
import tictactoe.policy.MemberStore;
import tictactoe.policy.Preferences;
import tictactoe.rules.Mark;
import tictactoe.rules.Variant;
import tictactoe.standin.ManualClock;
import tictactoe.text.Marks;

/**
 * Every release must open, whole, a database that 0.1.0 wrote.
 *
 * <p>The file was made once, by saving the values below through the stores of 0.1.0 and taking a {@link Backup}. Never
 * make it again after that release: it stands for the files that hosts have. If this test fails, write a migration. A
 * later format gets a file and a test of its own.
 */
class FirstReleaseTest {
    static final long GUILD = VENUE.guild();
    static final GuildChoices CHOICES = GuildChoices.NONE
            .withDifficulty(Level.HARD)
            .withLanguage("th")
            .withMarks(new Marks("🐱", "<:ring:123456789012345678>"))
            .withLimit(Limit.GAMES_PER_CHANNEL, 3)
            .withChannels(new Access(Map.of(20L, true)))
            .withRoles(new Access(Map.of(30L, false)));
    static final Exhibition EXHIBITION = new Exhibition(
            1,
            VENUE,
            ALICE,
            Variant.CLASSIC,
            EngineName.MINIMAX,
            EngineName.RANDOM,
            List.of(
                    move(4, Optional.of(Value.Exact.DRAW)),
                    move(0, Optional.empty()),
                    move(8, Optional.of(new Value.Estimate(0.625)))));

    @TempDir
    Path folder;

    @AutoClose
    private Database database;

    @BeforeEach
    void openACopy() throws IOException {
        Path copy = folder.resolve("bot.db");
        try (InputStream original = getClass().getResourceAsStream("release-0.1.0.db")) {
            Files.copy(original, copy);
        }
        database = Database.open("jdbc:sqlite:" + copy, new ManualClock());
        new RecordStore(database).catchUp();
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
        assertThat(new ExhibitionStore(database).find(1)).contains(EXHIBITION);
    }

    @Test
    void aLiveGameCanBeFinishedAndAddsToTheOldRecords() {
        MatchStore matches = WiredGame.idle(database, new ManualClock()).matchStore();
        Match live = matches.find(2).orElseThrow();

        matches.save(List.of(live.with(played(live.game().orElseThrow(), 2))));

        Stats stats = new RecordStore(database).stats(GUILD, Variant.CLASSIC, ALICE, BOB);
        assertThat(stats.standing().score()).isEqualTo(new Score(3, 2, 1));
        assertThat(stats.againstCaller()).isEqualTo(new Score(3, 2, 1));
        assertThat(stats.againstBot()).containsExactly(new BotScore(Level.EASY, false, new Score(1, 0, 0)));
    }

    @Test
    void itsRatedGamesFillTheTables() {
        RecordStore records = new RecordStore(database);
        Leaderboard.Query query = new Leaderboard.Query(GUILD, 0, ALICE, START);

        assertThat(records.ratings(Variant.CLASSIC, query).places()).hasSize(2);
        // Of the pair's five games that day, the first three count.
        assertThat(records.month(Variant.CLASSIC, YearMonth.of(2026, 1), query).places())
                .containsExactly(
                        new Leaderboard.Place<>(1, ALICE, new Score(1, 2, 0)),
                        new Leaderboard.Place<>(2, BOB, new Score(0, 2, 1)));
    }

    @Test
    void choicesAndLimitsStillHold() {
        MemberStore members = new MemberStore(database);
        GuildStore guilds = new GuildStore(database);

        assertThat(members.preferences(ALICE)).isEqualTo(new Preferences(false, "bn", true));
        assertThat(members.level(GUILD, ALICE)).contains(Level.UNBEATABLE);
        assertThat(guilds.choices(GUILD)).isEqualTo(CHOICES);
        assertThat(guilds.known()).isEqualTo(Map.of(GUILD, Optional.empty(), 7L, Optional.of(START)));
        assertThat(new ActivityStore(database).recent(ActivityStore.Activity.STARTED, GUILD, ALICE, Instant.EPOCH))
                .containsExactly(START);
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
                gameOn(Variant.CLASSIC, Seat.Bot.at(EngineName.MINIMAX), 4, 0),
                againstBot(Level.EASY, 0, 3, 1, 4, 2),
                gameOn(
                        Variant.CLASSIC,
                        new Seat.Bot(Level.HARD, Optional.of(Level.EASY), false, Optional.empty(), 0),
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

    private static TimedMove move(int cell, Optional<Value> value) {
        return new TimedMove(new Decision(cell, Reason.HOLD, value, 549_946), Duration.ofMillis(12));
    }
}
