package tictactoe.simulation;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import tictactoe.discord.view.TournamentView;
import tictactoe.game.Ending;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.puzzle.PuzzleCalendar;
import tictactoe.service.store.Notice;
import tictactoe.simulation.SimulatedDiscord.Message;
import tictactoe.storage.db.Database;
import tictactoe.tournament.Scoreboard;
import tictactoe.tournament.Tournament;

/** What must hold of tournaments, daily posts and reminders once the world has come to rest. */
record NoticeInvariants(World world, Database database) {
    private static final Pattern POINTS = Pattern.compile("<@(\\d+)> \\*\\*([1-9]\\d*)\\*\\*");

    List<Notice> notices() {
        return numbers("SELECT id FROM notices").stream()
                .map(id -> world.stores.notices().find(id).orElseThrow())
                .toList();
    }

    void check(List<Match> matches) {
        List<Notice> notices = notices();
        for (long id : numbers("SELECT id FROM tournaments")) {
            Tournament tournament = world.stores.tournaments().find(id).orElseThrow();
            assertThat(tournament.phase()).as("every tournament ends").isEqualTo(Tournament.Phase.OVER);
            itsMessagesAreTrue(tournament, points(tournament, matches), notices);
        }
        everyDayIsPostedOnce(notices);
        everyReminderIsSentOnceAndDeleted(notices);
    }

    private void itsMessagesAreTrue(Tournament tournament, Map<Long, Integer> points, List<Notice> notices) {
        Scoreboard scores = world.stores.tournaments().scoreboard(tournament);
        assertThat(scores.lines().stream()
                        .filter(line -> line.points() > 0)
                        .collect(toMap(Scoreboard.Line::member, Scoreboard.Line::points)))
                .as("every point is counted once")
                .isEqualTo(points);

        TournamentView view = new TournamentView(tournament, Invariants.ENGLISH);
        shown(world.stores.notices().standingsOf(tournament.id()).orElseThrow()).ifPresent(message -> {
            assertThat(message.body().edit().toMap())
                    .as("the standings equal what is stored")
                    .isEqualTo(view.standings(scores).edit().toMap());
            assertThat(pointsIn(message)).as("the points on show").isEqualTo(points);
        });

        Notice podium = only(notices, Notice.Kind.PODIUM, tournament.id());
        wasPostedOnce(podium);
        shown(podium)
                .ifPresent(message -> assertThat(message.body().edit().toMap())
                        .as("the podium equals what is stored")
                        .isEqualTo(view.podium(scores).edit().toMap()));
    }

    /** The rules of scoring, written a second time. */
    private static Map<Long, Integer> points(Tournament tournament, List<Match> matches) {
        Map<Long, Integer> points = new HashMap<>();
        Set<Set<Long>> forfeited = new HashSet<>();
        List<Match> played = matches.stream()
                .filter(match -> match.terms().tournament().equals(Optional.of(tournament.id())))
                .filter(match ->
                        !ending(match).at().isAfter(tournament.closesAt().plus(Duration.ofMinutes(3))))
                .sorted(Comparator.comparing(match -> ending(match).at()))
                .toList();
        for (Match match : played) {
            Game game = match.game().orElseThrow();
            long actor = game.seats().memberAt(ending(match).side()).orElseThrow();
            long other = game.seats().memberAt(ending(match).side().opponent()).orElseThrow();
            Map<Long, Integer> gained = switch (ending(match).cause()) {
                case LINE -> Map.of(actor, 2);
                case DRAW -> Map.of(actor, 1, other, 1);
                case RESIGNED, TIMED_OUT -> Map.of(other, 2);
                case ABORTED, ABANDONED -> forfeited.add(Set.of(actor, other)) ? Map.of(other, 2) : Map.of();
                case VOIDED, FAULT -> Map.of();
            };
            gained.forEach((member, more) -> points.merge(member, more, Integer::sum));
        }
        return points;
    }

    private void everyDayIsPostedOnce(List<Notice> notices) {
        assertThat(postsSaying("Daily puzzle"))
                .extracting(post -> post.text().lines().findFirst().orElseThrow())
                .as("no day is posted twice")
                .doesNotHaveDuplicates();
        long today = PuzzleCalendar.dayOf(world.time.instant()).toEpochDay();
        for (long channel : numbers("SELECT channel_id FROM puzzle_servers WHERE channel_id IS NOT NULL")) {
            wasPostedOnce(only(
                    notices.stream().filter(notice -> notice.number() == today).toList(), Notice.Kind.PUZZLE, channel));
        }
    }

    private void everyReminderIsSentOnceAndDeleted(List<Notice> notices) {
        Map<Long, Notice> byNonce = notices.stream().collect(toMap(Notice::id, notice -> notice));
        List<Message> reminders = postsSaying("it is your move");
        assertThat(reminders)
                .extracting(message -> message.nonce)
                .as("no reminder is sent twice")
                .doesNotHaveDuplicates()
                .isSubsetOf(byNonce.keySet());
        assertThat(reminders)
                .filteredOn(message -> !message.deleted && !wasCutOff(byNonce.get(message.nonce)))
                .extracting(message -> byNonce.get(message.nonce))
                .as("no reminder is left behind")
                .isEmpty();
    }

    private void wasPostedOnce(Notice notice) {
        assertThat(world.discord.messages.values().stream()
                        .filter(message -> message.nonce == notice.id())
                        .count())
                .as("the posts of %s", notice)
                .isBetween(wasCutOff(notice) ? 0L : 1L, 1L);
    }

    /** Once its nonce has lapsed, a post of unknown fate can be neither found nor safely made again. */
    private boolean wasCutOff(Notice notice) {
        return notice.message() == Match.UNSHOWN
                && notice.postUntil().filter(world::hadOutageUpTo).isPresent();
    }

    private static Notice only(List<Notice> notices, Notice.Kind kind, long subject) {
        List<Notice> found = notices.stream()
                .filter(notice -> notice.kind() == kind && notice.subject() == subject)
                .toList();
        assertThat(found).as("the %s of %d", kind, subject).hasSize(1);
        return found.get(0);
    }

    private Optional<Message> shown(Notice notice) {
        return Optional.ofNullable(world.discord.messages.get(notice.message())).filter(message -> !message.deleted);
    }

    private List<Message> postsSaying(String words) {
        return world.discord.messages.values().stream()
                .filter(message -> message.nonce != 0 && message.text().contains(words))
                .toList();
    }

    private static Map<Long, Integer> pointsIn(Message standings) {
        return POINTS.matcher(standings.text())
                .results()
                .collect(toMap(line -> Long.valueOf(line.group(1)), line -> Integer.valueOf(line.group(2))));
    }

    private static Ending ending(Match match) {
        return match.game().flatMap(Game::ending).orElseThrow();
    }

    private List<Long> numbers(String sql) {
        return database.read(handle -> handle.select(sql).mapTo(Long.class).list());
    }
}
