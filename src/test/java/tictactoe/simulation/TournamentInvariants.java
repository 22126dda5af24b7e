package tictactoe.simulation;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import tictactoe.feature.tournament.StoredTournament;
import tictactoe.game.Match;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Route;
import tictactoe.platform.discord.Transport;
import tictactoe.simulation.Debts.Debt;
import tictactoe.simulation.Stored.NoticeRow;

/** What must hold of tournaments, their standings and their podiums. */
record TournamentInvariants(World world) {
    private static final Pattern POINTS = Pattern.compile("<@(\\d+)> \\*\\*([1-9]\\d*)\\*\\*");

    void check(Results results) {
        if (deniedMembers().isEmpty()) {
            titlesGoToWinners(results);
        } else {
            world.happened.add(Incident.DENIAL);
        }
        for (StoredTournament tournament : world.stored.tournaments()) {
            require(tournament.isOver(), "every tournament ends", tournament);
            if (tournament.isOver()) {
                itsMessagesAreTrue(tournament, pointsDue(tournament, results));
                itsStandingsWerePostedOnce(tournament);
            }
        }
    }

    /** For a moment at which nothing is changing them. */
    void checkLiveStandings(StoredTournament open) {
        standingsOf(open)
                .filter(message -> !new Settling(world).isRefusedForGood(message))
                .ifPresent(message -> {
                    world.happened.add(Incident.LIVE_STANDINGS_COMPARED);
                    require(
                            showsStandings(message, open),
                            "live standings equal what is stored",
                            message,
                            deniedMembers());
                });
    }

    Optional<Message> standingsOf(StoredTournament tournament) {
        return shown(standingsRow(tournament));
    }

    boolean showsStandings(Message message, StoredTournament tournament) {
        return Bodies.same(message.body(), world.stored.scores(tournament).standings());
    }

    private void itsMessagesAreTrue(StoredTournament tournament, Map<Long, Integer> points) {
        List<NoticeRow> podiums = world.stored.notices("podium", tournament.id());
        require(podiums.size() == 1, "every tournament has one podium", podiums);
        NoticeRow podium = podiums.get(0);
        itWasPostedOnce(podium);

        Map<Long, Integer> undenied = new HashMap<>(points);
        deniedMembers().forEach(undenied::remove);
        Map<StoredTournament.Scores, Map<Long, Integer>> tables = new HashMap<>();
        tables.put(world.stored.scores(tournament), undenied);
        // What is over need not be painted again for a later denial.
        if (world.writes.timeOf("denied_members", 1) >= podium.createdAt()) {
            tables.put(world.stored.scoresBeforeDenials(tournament), points);
        }
        tables.forEach(
                (scores, due) -> require(scores.points().equals(due), "every point is counted once", scores, due));

        standingsOf(tournament)
                .filter(message -> !new Settling(world).isRefusedForGood(message))
                .ifPresent(message -> require(
                        tables.entrySet().stream()
                                .anyMatch(table -> Bodies.same(
                                                message.body(), table.getKey().standings())
                                        && pointsIn(message).equals(table.getValue())),
                        world.network.wasLastRefused(message)
                                ? "a click repaints standings whose edit was refused"
                                : "the last standings equal what is stored",
                        message,
                        points));
        shown(podium)
                .ifPresent(message -> require(
                        tables.keySet().stream().anyMatch(scores -> Bodies.same(message.body(), scores.podium())),
                        "the podium equals what is stored",
                        message,
                        points));
    }

    private void itWasPostedOnce(NoticeRow podium) {
        List<Message> posts = world.discord.messages.values().stream()
                .filter(message -> message.nonce() == podium.id())
                .toList();
        Debt debt = new Debt(
                podium.channel(),
                List.of(podium.id()),
                podium.createdAt(),
                podium.createdAt() + Duration.ofDays(1).toMillis(),
                world.network.where(request -> request.nonce() == podium.id()));
        require(posts.size() < 2, "no podium is posted twice", posts);
        require(!posts.isEmpty() || !new Debts(world).couldHavePosted(debt), "a podium that is owed is posted", debt);
    }

    private void itsStandingsWerePostedOnce(StoredTournament tournament) {
        NoticeRow row = standingsRow(tournament);
        List<Message> posts = world.discord.messages.values().stream()
                .filter(message -> !message.ephemeral && message.madeBy != null)
                .filter(message -> makesStandings(message.madeBy, tournament, row))
                .toList();
        List<Message> onShow =
                posts.stream().filter(message -> !message.deleted).toList();
        for (int next = 1; next < onShow.size(); next++) {
            require(
                    mayFollow(onShow.get(next - 1), onShow.get(next)),
                    "no standings have a twin",
                    onShow.stream().map(message -> message.madeBy).toList());
        }
        if (row.message() == Match.UNSHOWN && posts.stream().allMatch(post -> post.madeAt() < row.createdAt())) {
            Debt debt = new Debt(
                    row.channel(),
                    List.of(row.id()),
                    row.createdAt(),
                    tournament.closesAt().toEpochMilli(),
                    world.network.where(
                            request -> request.sentAt >= row.createdAt() && makesStandings(request, tournament, row)));
            Debts debts = new Debts(world);
            require(
                    debts.isReplyBeyondReach(tournament.id(), debt) || !debts.couldHavePosted(debt),
                    "standings that are owed are posted",
                    debt);
        }
    }

    /** A member who asks may be given new standings, if the bot has no way left to find the old. */
    private boolean mayFollow(Message earlier, Message later) {
        Exchange first = earlier.madeBy;
        boolean unheardOf = !(first.outcome instanceof Transport.Landed)
                && later.madeAt()
                        >= first.sentAt + (first.isPost() ? Debts.NONCE_MILLIS : AnswerInvariants.TOKEN_KEPT_MILLIS);
        boolean asked = world.discord.interactions.values().stream()
                .filter(ask -> ask.venue.channel() == later.channel
                        && (ask.runs("tournament") || ask.presses(Action.TOURNAMENT)))
                .anyMatch(ask -> ask.madeAt > Math.min(first.sender.crashedAt(), first.sentAt + Debts.NONCE_MILLIS)
                        && ask.madeAt <= later.madeAt());
        return asked && (first.sender.crashedAt() < later.madeAt() || unheardOf);
    }

    private static boolean makesStandings(Exchange request, StoredTournament tournament, NoticeRow row) {
        boolean inPrivate = request.route instanceof Route.Callback callback
                && callback.answer() == Route.Callback.Answer.EPHEMERAL_REPLY;
        return request.nonce() == row.id()
                || (!inPrivate && Bodies.buttons(request.body).contains(ButtonId.of(Action.JOIN, tournament.id())));
    }

    /** Who is erased has no points, and everybody else has theirs. */
    private Map<Long, Integer> pointsDue(StoredTournament tournament, Results results) {
        Map<Long, Integer> points = results.points(tournament);
        if (points.keySet().removeIf(this::isErased)) {
            world.happened.add(Incident.ERASURE_IN_A_TOURNAMENT);
        }
        points.values().removeIf(due -> due == 0);
        return points;
    }

    /** Who has a title where points are equal is left to the scoreboard's own test. */
    private void titlesGoToWinners(Results results) {
        List<List<Long>> contenders =
                world.stored.tournaments().stream().map(results::contenders).toList();
        Set<Long> members = new TreeSet<>(world.stored.rows("SELECT member_id FROM titles", row -> row.getLong(1)));
        contenders.forEach(members::addAll);
        for (long member : members) {
            long titles = world.stored.count("SELECT SUM(won) FROM titles WHERE member_id = ?", member);
            long least = contenders.stream().filter(List.of(member)::equals).count();
            long most =
                    contenders.stream().filter(some -> some.contains(member)).count();
            require(
                    isErased(member) ? titles == 0 : least <= titles && titles <= most,
                    "a title goes to the winner, whoever is erased",
                    member,
                    titles,
                    contenders);
            if (titles > 0) {
                world.happened.add(Incident.TITLE);
            }
        }
    }

    /** Their Confirm may never have got through. */
    private boolean isErased(long member) {
        return world.leavers.contains(member)
                && world.stored.count("SELECT COUNT(*) FROM games WHERE ? IN (x_member, o_member)", member) == 0;
    }

    private static Map<Long, Integer> pointsIn(Message standings) {
        return POINTS.matcher(standings.text())
                .results()
                .collect(toMap(line -> Long.valueOf(line.group(1)), line -> Integer.valueOf(line.group(2))));
    }

    private NoticeRow standingsRow(StoredTournament tournament) {
        List<NoticeRow> rows = world.stored.notices("standings", tournament.id());
        assertThat(rows).as("nothing is erased early").isNotEmpty();
        return rows.get(rows.size() - 1);
    }

    private Optional<Message> shown(NoticeRow row) {
        return Optional.ofNullable(world.discord.messages.get(row.message())).filter(message -> !message.deleted);
    }

    private List<Long> deniedMembers() {
        return world.stored.rows("SELECT member_id FROM denied_members", row -> row.getLong(1));
    }

    private void require(boolean holds, String invariant, Object... evidence) {
        world.verdict.require(holds, invariant, evidence);
    }
}
