package tictactoe;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.beat;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.challenge;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.playInTurn;
import static tictactoe.e2e.Scenes.playToTheEnd;
import static tictactoe.e2e.Scenes.posted;
import static tictactoe.e2e.Scenes.stats;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.standin.Patience.eventually;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objenesis.ObjenesisHelper;
import tictactoe.common.Named;
import tictactoe.common.Refusal;
import tictactoe.e2e.RunningBot;
import tictactoe.feature.Table;
import tictactoe.lineup.Rung;
import tictactoe.platform.db.Database;
import tictactoe.rules.Variant;
import tictactoe.standin.Answer;
import tictactoe.standin.Button;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.ManualClock;
import tictactoe.standin.Member;
import tictactoe.standin.Message;
import tictactoe.text.Languages;
import tictactoe.wiring.WiredGame;

/**
 * The names that releases have left on members' screens, and in hosts' databases, dashboards and language files. Add
 * to these literals, and never change one: if a test fails, the code must go on taking the old name.
 *
 * <p>Buttons are clicked by their released ids, whatever ids the bot now gives its own.
 */
class ReleasedNamesTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private static final String REFUSAL_LABELS = """
            already-over another-bot busy cannot-post cannot-see-channel cell-unavailable channel-full clock-too-long
            contradiction denied-role fault list-full member-denied missing-role nobody-else-here not-a-moderator
            not-an-emoji not-entered not-on-server not-the-opener not-the-sender not-your-challenge not-your-game
            not-your-replay not-your-turn nothing-to-undo occupied only-against-bot opted-out out-of-range
            puzzle-expired rated-against-bot rematch-asked rematch-started rival-denied rival-erased rival-is-playing
            same-marks seat-taken sender-is-playing server-only shown-too-often still-playing storage too-many-denied
            too-often too-soon tournament-full tournament-over unfair-opening unknown-button unknown-command
            unknown-game wrong-board wrong-channel yourself
            """;

    /** A host's file may hold these, but English no longer does. */
    private static final Set<String> RETIRED_KEYS = Set.of(
            "button.another",
            "puzzle.first-try-only",
            "puzzle.practice",
            "help.boards",
            "leaderboard.at-least",
            "leaderboard.order");

    private static final List<Class<?>> CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages("tictactoe").stream()
                    .filter(type -> type.isAssignableTo(Named.class) || type.isAssignableTo(Refusal.class))
                    .<Class<?>>map(JavaClass::reflect)
                    .toList();

    private final Discord discord = BOT.discord();
    private final Channel channel = discord.guild().channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");

    /** A puzzle's buttons hold its day, and this is day 20822. */
    @BeforeAll
    static void fixTheDate() throws Exception {
        BOT.startOverAt(Instant.parse("2027-01-04T12:00:00Z"));
        BOT.restart();
    }

    @Test
    void aCellCountsFromZeroAndHoldsOnlyForItsTurn() {
        var game = duel(ada, bo, channel);

        click(ada, game, "1:cell:%d:0:2", match());
        click(bo, game, "1:cell:%d:0:4", match());
        click(bo, game, "1:cell:%d:1:6", match());

        assertThat(game.board()).isEqualTo("..x...o..");
    }

    @Test
    void aSmallBoardIsChosenAndLeft() {
        var game = posted(
                ada.command(channel, "tictactoe").with("board", "ultimate").send());

        shows(click(ada, game, "1:choose-board:%d:0:2", match()), "Choose a cell in board 3");
        shows(click(ada, game, "1:back:%d:0:0", match()), "choose a board");
        click(ada, game, "1:cell:%d:0:22", match());

        eventually(() -> assertThat(game.marks()).isEqualTo(2));
        assertThat(read(String.class, "SELECT moves FROM games WHERE channel_id = ?"))
                .startsWith("22 ");
    }

    @Test
    void aChallengeIsDeclinedWithdrawnOrAccepted() {
        shows(click(bo, challenge(ada, bo, channel), "1:decline:%d:0:0", match()), "declined");
        shows(click(ada, challenge(ada, bo, channel), "1:withdraw:%d:0:0", match()), "withdrew");
        shows(click(bo, challenge(ada, bo, channel), "1:accept:%d:0:0", match()), "Your move");
    }

    @Test
    void aGameIsAbortedOrResigned() {
        shows(click(ada, duel(ada, bo, channel), "1:abort:%d:0:0", match()), "aborted");

        var game = duel(ada, bo, channel, 1, 2);
        var question = shows(click(ada, game, "1:resign:%d:2:0", match()), "Are you sure?");
        click(ada, question, "1:confirm-resign:%d:0:0", match());

        shows(game, ada.mention(), "resigned");
    }

    @Test
    void theOfferBringsABoardBackOrLeavesIt() {
        var waiting = challenge(ada, bo, channel);
        click(ada, aside(), "1:offered-withdraw:%d:0:0", match());
        shows(waiting, "withdrew");

        var unplayed = botGame(ada, channel);
        click(ada, aside(), "1:offered-abort:%d:0:0", match());
        shows(unplayed, "aborted");

        ada.play(botGame(ada, channel, "unbeatable"), 1);
        var shown = posted(click(ada, aside(), "1:show-board:%d:0:0", match()));
        assertThat(shown.board()).isEqualTo("x...o....");
        click(ada, aside(), "1:offered-resign:%d:0:0", match());
        shows(shown, "resigned");
    }

    @Test
    void aHintIsGivenAndAMoveTakenBack() {
        var game = botGame(ada, channel, "unbeatable");
        ada.play(game, 1);

        shows(click(ada, game, "1:hint:%d:2:0", match()), "Try ");
        click(ada, game, "1:undo:%d:2:0", match());

        assertThat(game.board()).isEqualTo(".........");
    }

    @Test
    void aFinishedGameIsReviewedAndPlayedAgain() {
        var game = beat(ada, bo, channel);

        var review = shows(click(ada, game, "1:review:%d:5:0", match()), " of 5");
        shows(click(ada, review, "1:review-step:%d:2:4", match()), "Move 4 of 5");
        shows(click(ada, game, "1:rematch:%d:5:0", match()), "would like a rematch");
    }

    @Test
    void anExhibitionStepsToTheMoveInItsLastNumber() {
        var viewer = ada.command(channel, "watch")
                .with("x", "perfect")
                .with("o", "perfect")
                .send();
        shows(viewer, "Move 1 of");
        long exhibition = read(Long.class, "SELECT id FROM exhibitions WHERE channel_id = ?");

        shows(click(ada, viewer.message(), "1:watch-step:%d:2:4", exhibition), "Move 4 of");
    }

    @Test
    void aWinLeadsToAHarderGame() {
        var game = botGame(ada, channel, "easy");
        // Easy seldom blocks, so first free cells win before long.
        for (int games = 0; games < 50 && !wins(game); games++) {
            game = botGame(ada, channel, "easy");
        }

        shows(posted(click(ada, game, "1:harder:%d:5:0", match())), "2 of ");
    }

    @Test
    void aLossLeadsToAnEasierGame() {
        var game = botGame(ada, channel, "unbeatable");
        playInTurn(game, ada, ada, 1, 2, 4);

        shows(posted(click(ada, game, "1:easier:%d:6:0", match())), (Rung.countOn(Variant.CLASSIC) - 1) + " of ");
    }

    @ParameterizedTest
    @CsvSource({
        "1:new-game:9:0:0, 3x3",
        "1:new-game:16:0:0, 4x4",
        "1:new-game:25:0:0, 5x5",
        "1:new-game:81:0:0, ultimate",
        "1:new-game:1:0:0, vanishing",
        "1:new-game:2:0:0, misere"
    })
    void aBoardKeepsItsCode(String id, String board) {
        shows(click(ada, aside(), id), "New game", "**" + board + "**");
    }

    @ParameterizedTest
    @CsvSource({
        "1:play-bot:9:0:0, easy",
        "1:play-bot:9:0:1, medium",
        "1:play-bot:9:0:2, hard",
        "1:play-bot:9:0:3, unbeatable"
    })
    void aLevelKeepsItsNumber(String id, String level) {
        shows(posted(click(ada, aside(), id)), level);
    }

    @Test
    void eachMenuOfThePanelKeepsTheOtherChoice() {
        var panel = ada.pick(aside(), "1:pick-board:9:0:2", "4x4").message();
        shows(ada.press(panel, "Play the bot"), "4x4", "hard");

        panel = bo.pick(aside(bo), "1:pick-level:25:0:2", "easy").message();
        shows(bo.press(panel, "Play the bot"), "5x5", "easy");
    }

    @Test
    void thePanelStartsChallengesAndTournamentsOnItsBoard() {
        var cy = discord.member("cy");

        shows(ada.pick(aside(), "1:pick-member:16:0:1", cy), cy.mention(), "challenges you", "4x4");
        shows(click(bo, aside(bo), "1:open-challenge:2:0:1"), "challenges anyone", "misere");
        shows(click(cy, aside(cy), "1:tournament:25:0:1"), "Tournament", "5x5");
    }

    @Test
    void aTournamentIsJoinedLeftAndEnded() {
        var standings = posted(ada.command(channel, "tournament").send());
        long tournament = read(Long.class, "SELECT id FROM tournaments WHERE channel_id = ?");

        shows(click(bo, standings, "1:join:%d:0:0", tournament), "You are waiting");
        shows(click(bo, standings, "1:leave:%d:0:0", tournament), "no more games unless");
        shows(click(bo, standings, "1:next-game:%d:0:0", tournament), "You are waiting");
        shows(click(ada, standings, "1:end:%d:0:0", tournament), "No more games start");
    }

    @ParameterizedTest
    @CsvSource({
        "1:daily-puzzle:0:0:0, Daily puzzle · 2027-01-04",
        "1:daily-puzzle:9:0:1, Daily puzzle · 2027-01-04",
        "1:solve:0:0:0, Daily puzzle · 2027-01-04",
        "1:commands:0:0:0, /tictactoe",
        "1:leaderboard:9:0:0, Leaderboard · 3x3",
        "1:leaderboard:81:0:0, Leaderboard · ultimate",
        "1:leaderboard:16:1:0, Points of 2027-01 · 4x4",
        "1:leaderboard:9:2:0, Puzzle streaks"
    })
    void aButtonOpensThePageThatItDid(String id, String words) {
        shows(click(ada, aside(), id), words);
    }

    /** The subject is twice the day. The turn is the failed tries, plus four times the moves in base 26, from 1. */
    @Test
    void theDailyPuzzleIsFailedTriedAgainSolvedAndShared() {
        var puzzle = shows(ada.command(channel, "puzzle").send(), "Try 1 of 3");

        shows(click(ada, puzzle, "1:puzzle-cell:41644:0:5"), "Tries left: 2");
        shows(click(ada, puzzle, "1:try-again:41644:1:0"), "Try 2 of 3");
        shows(click(ada, puzzle, "1:puzzle-cell:41644:1:4"), "Right.");
        shows(click(ada, puzzle, "1:puzzle-cell:41644:21:7"), "**Solved**, on try 2");

        shows(shared(puzzle, "1:share-puzzle:41644:1:0"), "solved the puzzle of 2027-01-04, on try 2");
        shows(told(click(ada, puzzle, "1:another:41644:1:0")), "Puzzle run");
    }

    /** An odd subject is practice. */
    @ParameterizedTest
    @CsvSource({"1:puzzle-cell:41643:618222:20", "1:try-again:41643:1:0"})
    void aPracticePuzzleOffersARunInItsPlace(String id) {
        var offer = shows(told(click(ada, aside(), id)), "no longer leads to a puzzle");

        shows(told(ada.press(offer, "Puzzle run")), "Score");
    }

    @Test
    void aTablesPagesCountFromZero() {
        for (int pair = 0; pair < 6; pair++) {
            beat(discord.member("winner"), discord.member("loser"), channel);
        }

        shows(click(ada, aside(), "1:leaderboard:9:0:1"), "Leaderboard · 3x3", "Page 2 of 2");
        shows(shared(aside(), "1:share-table:9:0:1"), "Leaderboard · 3x3", "Page 2 of 2");
        shows(shared(aside(), "1:share-table:16:1:0"), "Points of 2027-01 · 4x4");
    }

    @Test
    void aMembersResultsAreSharedForOneBoardOrForAll() {
        beat(bo, ada, channel);

        shows(shared(aside(), "1:share-stats:%d:0:0", bo.id()), bo.mention(), "won 1");
        shows(shared(aside(), "1:share-stats:%d:0:9", bo.id()), bo.mention(), "won 1");
        shows(shared(aside(), "1:share-stats:%d:0:16", bo.id()), "No finished games");
    }

    @Test
    void recordsAreClearedForOneMemberOrForAll() {
        var moderator = ada.as(Member.Standing.MANAGER);
        beat(ada, bo, channel);

        shows(click(moderator, aside(), "1:clear-records:%d:0:0", bo.id()), "cleared");
        assertThat(stats(bo, channel)).contains("No finished games");
        assertThat(stats(ada, channel)).contains("won 1");

        shows(click(moderator, aside(), "1:clear-records:0:0:0"), "cleared");
        assertThat(stats(ada, channel)).contains("No finished games");
    }

    @Test
    void aMemberConfirmsTheirErasure() {
        beat(ada, bo, channel);

        shows(click(ada, aside(), "1:confirm:%d:0:0", ada.id()), "erased");

        assertThat(stats(ada, channel)).contains("No finished games");
    }

    @Test
    void everyRefusalKeepsItsLabelInMetrics() {
        assertThat(CLASSES.stream()
                        .flatMap(type -> instances(type, Refusal.class))
                        .map(Refusal::id))
                .contains(REFUSAL_LABELS.strip().split("\\s+"));
    }

    /** The names of a row must be those of one type, wherever it lives and whatever it is called. */
    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "boards, 3x3 4x4 5x5 ultimate vanishing misere",
        "levels, easy medium hard unbeatable",
        "engines, random win-block opening-rules centre-corner line-count minimax alpha-beta perfect mcts",
        "reasons, random only-move win block centre corner open-lines forced-win trap hold delay playouts quiet safe"
                + " win-board win-game win-in no-safe-reply fork block-and-fork stop-fork threat own-line",
        "marks, x o",
        "exact values, loss draw win",
        "causes of an ending, line draw resigned timed-out aborted abandoned voided fault",
        "states of a rematch, open asked-by-x asked-by-o started",
        "states of a challenge, waiting declined withdrawn expired cancelled",
        "limits, games-per-channel cooldown move-timeout",
        "activities, started reposted pinged extra",
        "phases of a tournament, open closed over",
        "clocks, 30s 1m 5m 1h 1d",
        "who moves first, me opponent random",
        "states of a try, playing solved held lost too-slow"
    })
    void everyStoredOrTypedNameIsKept(String what, String names) {
        var types = CLASSES.stream()
                .filter(Class::isEnum)
                .map(type -> instances(type, Named.class).map(Named::id).toList());

        assertThat(types).as(what).anyMatch(ids -> ids.containsAll(List.of(names.split(" "))));
    }

    @Test
    void everyTableKeepsItsName(@TempDir Path folder) {
        try (var database = Database.open("jdbc:sqlite:" + folder.resolve("bot.db"), new ManualClock())) {
            assertThat(WiredGame.idle(database, new ManualClock())
                            .registry()
                            .tables
                            .offered())
                    .extracting(Table::id)
                    .contains("rating", "month", "puzzles");
        }
    }

    @Test
    void aHostsFileWithEveryReleasedKeyLoads(@TempDir Path folder) throws IOException {
        var lines = releasedKeys().stream().map(key -> key.name() + " = own " + String.join(" ", key.placeholders()));
        Files.write(folder.resolve("sv.properties"), lines.toList());

        var swedish = Languages.bundled().withFilesIn(folder).find("sv").orElseThrow();

        assertThat(keysInUse())
                .allSatisfy(key -> assertThat(swedish.say(key.name())).startsWith("own"));
    }

    @Test
    void englishHasEveryKeyThatIsNotRetiredWithItsPlaceholders() throws IOException {
        var english = Languages.bundled().english();

        assertThat(keysInUse()).isNotEmpty().allSatisfy(key -> {
            var text = english.say(key.name());
            assertThat(key.placeholders()).as(key.name()).allMatch(text::contains);
        });
    }

    private record Key(String name, List<String> placeholders) {}

    private static List<Key> releasedKeys() throws IOException {
        try (var file = ReleasedNamesTest.class.getResourceAsStream("released-keys.txt")) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> List.of(line.split(" ")))
                    .map(words -> new Key(words.get(0), words.subList(1, words.size())))
                    .toList();
        }
    }

    private static List<Key> keysInUse() throws IOException {
        return releasedKeys().stream()
                .filter(key -> !RETIRED_KEYS.contains(key.name()))
                .toList();
    }

    /** An enum's constants, or one blank instance of another class, since a label needs none of its details. */
    private static <T> Stream<T> instances(Class<?> type, Class<T> wanted) {
        if (!wanted.isAssignableFrom(type)) {
            return Stream.empty();
        }
        if (type.isEnum()) {
            return Stream.of(type.getEnumConstants()).map(wanted::cast);
        }
        return Modifier.isAbstract(type.getModifiers())
                ? Stream.empty()
                : Stream.of(wanted.cast(ObjenesisHelper.newInstance(type)));
    }

    private static Answer click(Member member, Message message, String id, Object... subject) {
        return member.click(message, new Button(id.formatted(subject), "", "", Button.Colour.GREY, false));
    }

    private Message shared(Message message, String id, Object... subject) {
        return channel.postedAfter(() -> click(ada, message, id, subject));
    }

    private static Message shows(Answer answer, String... words) {
        return shows(answer.message(), words);
    }

    private static Message shows(Message message, String... words) {
        eventually(() -> assertThat(message.text()).contains(words));
        return message;
    }

    private boolean wins(Message game) {
        playToTheEnd(ada, game);
        return game.controls().contains("Harder") && !game.text().contains("draw");
    }

    /** A private message to click on. A released button's meaning is all in its id. */
    private Message aside() {
        return aside(ada);
    }

    private Message aside(Member member) {
        return told(member.command(channel, "help").send());
    }

    /** The id of the channel's newest match. */
    private long match() {
        return read(Long.class, "SELECT MAX(id) FROM games WHERE channel_id = ?");
    }

    private <T> T read(Class<T> type, String sql) {
        try (var handle = Jdbi.open("jdbc:sqlite:" + BOT.database())) {
            return handle.select(sql, channel.id()).mapTo(type).one();
        }
    }
}
