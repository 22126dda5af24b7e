package tictactoe.simulation;

import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import tictactoe.feature.tournament.StoredTournament;
import tictactoe.game.Game;
import tictactoe.game.Match;

/** What must hold of clocks and dates, in true time, whatever the host's clock said. */
record TimeInvariants(World world, List<Stored.State> states) {
    private static final long BYGONE_PLAYER = 99;
    private static final long LAST_GAMES_MILLIS = 180_000;

    /** A date from Discord is in whole seconds, and takes some to arrive. */
    private static final long SKEW_MILLIS = 5000;

    /** Enough for a paint to be tried again, for Discord to be found back, and for the resumes and sweeps on the way. */
    private static final long OVERTIME_MILLIS = 120_000;

    /** Somebody else's click need not be known to be failing any sooner. */
    private static final long NOTICED_MILLIS = 1000;

    private static final Map<String, String> DATES = Map.of(
            "games",
            "COALESCE(ended_at, opened_at)",
            "notices",
            "created_at",
            "tournaments",
            "opened_at",
            "activity",
            "at",
            "month_scores",
            "reached_at",
            "uptime",
            "ended_at");

    /** Something for a wrong date to erase. */
    static void storeThisMonthsPoints(World world) {
        YearMonth month = YearMonth.from(world.time.instant().atZone(ZoneOffset.UTC));
        world.stored.execute("""
        INSERT INTO month_scores (server_id, variant, month, member_id, wins, draws, losses, reached_at)
        VALUES (?, '3x3', ?, ?, 1, 0, 0, 0)""", Venues.MAIN.guild(), 100 * month.getYear() + month.getMonthValue(), BYGONE_PLAYER);
    }

    void check(List<Match> matches) {
        List<Interaction> failed = world.discord.interactions.values().stream()
                .filter(click -> click.delivered && (!click.answered || click.turnedAway))
                .toList();
        for (Interaction click : failed) {
            if (click.turnedAway) {
                world.happened.add(Incident.CLICK_TURNED_AWAY);
            }
            if (click.presses(Action.CHOOSE_BOARD)) {
                world.happened.add(Incident.CHOICE_OF_BOARD_THAT_FAILED);
            }
        }
        for (Match match : matches) {
            Game game = match.game().filter(TimeInvariants::ranOutOfTime).orElse(null);
            if (game != null && match.isPrivate()) {
                require(game.isPutAside(), "a private game is never lost on time", match);
            } else if (game != null) {
                itsClockWasFair(match, game, failed);
            }
        }
        world.stored.tournaments().forEach(this::itsLastGamesHadTheirTime);
        nothingIsDatedInTheFuture();
        nothingWasErasedEarly();
    }

    private void nothingWasErasedEarly() {
        require(
                world.stored.count("SELECT COUNT(*) FROM month_scores WHERE member_id = ?", BYGONE_PLAYER) == 1,
                "nothing is erased early",
                "this month's points");
    }

    private static boolean ranOutOfTime(Game game) {
        return game.ending()
                .filter(end -> switch (end.cause()) {
                    case TIMED_OUT, ABANDONED, PUT_ASIDE -> true;
                    case DRAW -> !game.position().endsTheGame();
                    case LINE, RESIGNED, ABORTED, VOIDED, FAULT -> false;
                })
                .isPresent();
    }

    private void itsClockWasFair(Match match, Game game, List<Interaction> failed) {
        long endedAt = states.stream()
                .filter(state -> state.match() == match.id() && !state.live())
                .mapToLong(this::timeOf)
                .min()
                .orElseThrow();
        long shownAt = world.sightings.stream()
                .filter(seen -> seen.match().id() == match.id()
                        && seen.match()
                                .game()
                                .filter(shown -> shown.isLive() && shown.turn() == game.turn())
                                .isPresent())
                .mapToLong(World.Sighting::at)
                .min()
                .orElse(endedAt);
        long clock = match.terms().clock().orElse(SimulatedBot.CLOCK).toMillis();
        long loser = game.seats().memberAt(game.position().turn()).orElse(0L);

        require(
                game.isPutAside()
                        == (game.seats().bot().isPresent()
                                && match.terms().clock().isEmpty()),
                "only a chosen clock loses to the bot",
                match);

        List<Faults.Stretch> cuts = new ArrayList<>(world.faults
                .all()
                .filter(fault -> fault.cuts(match.venue().guild()))
                .toList());
        long inSight = Faults.gapsBetween(cuts.stream(), shownAt, endedAt).sum();
        require(inSight >= clock, "nobody lost without a whole clock in sight of their turn", inSight, match);

        failed.stream()
                .filter(click -> click.member == loser || click.madeAt < endedAt - NOTICED_MILLIS)
                .map(this::cutShownBy)
                .forEach(cuts::add);
        long answerable = Faults.gapsBetween(cuts.stream(), shownAt, endedAt).sum();
        require(
                inSight < clock || answerable >= clock,
                "nobody lost without a whole clock in which clicks were answered",
                answerable,
                cuts.stream()
                        .filter(cut -> cut.to() > shownAt && cut.from() < endedAt && !cut.isResume())
                        .toList(),
                match);

        long longestCalm = Faults.gapsBetween(
                        Stream.concat(cuts.stream(), world.faults.all()).filter(cut -> !cut.isResume()),
                        shownAt,
                        endedAt)
                .max()
                .orElseThrow();
        require(longestCalm <= clock + OVERTIME_MILLIS, "a clock runs out once things are well", longestCalm, match);
    }

    private void itsLastGamesHadTheirTime(StoredTournament tournament) {
        for (Stored.State state : states) {
            if (state.tournament() == tournament.id() && state.late()) {
                long had = world.faults
                        .gaps(
                                fault -> fault.cuts(tournament.venue().guild()),
                                tournament.closesAt().toEpochMilli(),
                                timeOf(state))
                        .sum();
                require(
                        had >= LAST_GAMES_MILLIS - SKEW_MILLIS,
                        "a tournament's last minutes stand still in a cut",
                        had,
                        state);
            }
        }
    }

    /** An outage that no click meets harms nobody. From the first that does, it is a cut to its end. */
    private Faults.Stretch cutShownBy(Interaction click) {
        long seenToFail = click.madeAt + Interaction.ANSWER_MILLIS;
        Optional<Faults.Stretch> outage = world.faults
                .all()
                .filter(fault -> (fault.fault() == Fault.SERVER_ERRORS || fault.fault() == Fault.BAN)
                        && fault.from() <= click.madeAt
                        && fault.to() > seenToFail)
                .findFirst();
        return new Faults.Stretch(
                click.turnedAway ? Fault.OVERLOAD : Fault.SERVER_ERRORS,
                Faults.ALL,
                click.madeAt,
                outage.map(Faults.Stretch::to).orElse(seenToFail));
    }

    private void nothingIsDatedInTheFuture() {
        new TreeMap<>(DATES).forEach((table, column) -> {
            long latest = world.stored.count("SELECT MAX(" + column + ") FROM " + table);
            require(
                    latest <= world.time.millis() + SKEW_MILLIS,
                    "nothing is dated in the future",
                    table,
                    Instant.ofEpochMilli(latest));
        });
        long longest = Crowd.REMINDING_CLOCK.length().toMillis();
        for (Stored.State state : states) {
            require(
                    !state.live() || state.deadline() <= timeOf(state) + longest + SKEW_MILLIS,
                    "nothing is dated in the future",
                    state,
                    timeOf(state));
        }
    }

    private long timeOf(Stored.State state) {
        return world.writes.timeOf(Stored.STATES, state.number());
    }

    private void require(boolean holds, String invariant, Object... evidence) {
        world.verdict.require(holds, invariant, evidence);
    }
}
