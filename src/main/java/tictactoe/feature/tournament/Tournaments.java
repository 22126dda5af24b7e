package tictactoe.feature.tournament;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tictactoe.common.Refusal;
import tictactoe.common.Request;
import tictactoe.common.Result;
import tictactoe.feature.Core;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.game.Series;
import tictactoe.game.Timing;
import tictactoe.match.Matches;
import tictactoe.match.Occupied;
import tictactoe.platform.clock.Uptime;
import tictactoe.platform.db.Due;
import tictactoe.platform.discord.BasicRefusal;
import tictactoe.policy.GuildSettings;
import tictactoe.policy.Settings;
import tictactoe.policy.StartLimits;
import tictactoe.rules.Variant;

/** Opens, pairs and ends tournaments. Calls belong on the channel's lane. */
record Tournaments(TournamentStore store, Matches matches, StartLimits limits, Settings settings, Uptime uptime) {
    static Tournaments on(Core core) {
        return new Tournaments(
                new TournamentStore(core.database()), core.matches(), core.limits(), core.settings(), core.uptime());
    }

    /** With no clock, it takes the usual one or the longest that the guild allows. With no start, it is for now. */
    Result<Plan> plan(
            long guild, Variant variant, Duration length, Optional<Duration> clock, Optional<String> startsIn) {
        GuildSettings allowed = settings.of(guild);
        Instant now = now(guild);
        return Result.unless(
                        allowed.objectionTo(clock),
                        () -> startsIn.map(typed -> StartTime.read(typed, now)).orElse(Result.of(now)))
                .map(start -> new Plan(variant, clock.orElse(Tournament.USUAL_CLOCK.length()), start, length)
                        .within(allowed.longestClock()));
    }

    /** Gives the tournament to repeat, if this member may. */
    Result<Tournament> toRepeat(Request request, long id, boolean byModerator) {
        return store.find(id)
                .filter(tournament -> tournament.venue().channel() == request.channel())
                .map(tournament -> byModerator || tournament.opener() == request.member()
                        ? Result.of(tournament)
                        : Result.<Tournament>refused(TournamentRefusal.NOT_THE_ORGANISER))
                .orElse(Result.refused(TournamentRefusal.TOURNAMENT_OVER));
    }

    Plan nextWeek(Tournament earlier) {
        long guild = earlier.venue().guild();
        return earlier.plan().nextWeek(now(guild)).within(settings.of(guild).longestClock());
    }

    Result<Tournament> open(Request request, Plan plan) {
        Tournament tournament = Tournament.open(request.id(), request.venue(), request.member(), plan, plan.startsAt());
        return limits.asStart(
                request, () -> store.open(tournament) ? Result.of(tournament) : Result.refused(BasicRefusal.BUSY));
    }

    Optional<Tournament> runningIn(long channel) {
        return store.runningIn(channel)
                .map(this::withTimeApplied)
                .filter(tournament -> tournament.phase() != Tournament.Phase.OVER);
    }

    /** Asks for one game, and gives it if this request made its pair. */
    Result<Optional<Match>> join(Request request, long id) {
        return stillOpen(request, id).flatMap(tournament -> enter(request, tournament));
    }

    /** Takes back a request for a game. A game in play goes on, and the points stay. */
    Result<Tournament> leave(Request request, long id) {
        return stillOpen(request, id).flatMap(tournament -> {
            if (store.entrants(tournament).stream()
                    .noneMatch(entrant -> entrant.member() == request.member() && entrant.present())) {
                return Result.refused(TournamentRefusal.NOT_ENTERED);
            }
            store.leave(tournament, request.member());
            return Result.of(tournament);
        });
    }

    Result<Tournament> end(Request request, long id, boolean byModerator) {
        return stillOpen(request, id)
                .flatMap(tournament -> byModerator || tournament.opener() == request.member()
                        ? Result.of(close(tournament))
                        : Result.refused(TournamentRefusal.NOT_THE_OPENER));
    }

    /** Closes the channel's tournament, if it has one. */
    void closeIn(long channel) {
        runningIn(channel).ifPresent(this::close);
    }

    /** For a tournament that the sweep found. */
    void visit(Due due) {
        store.find(due.id())
                .map(this::withTimeApplied)
                .filter(tournament -> tournament.phase() == Tournament.Phase.OPEN)
                .ifPresent(tournament -> pair(tournament, 0));
    }

    private Result<Optional<Match>> enter(Request request, Tournament tournament) {
        long member = request.member();
        Optional<Refusal> objection = limits.denial(request)
                .or(() -> gameOf(tournament, member).map(Occupied::new))
                .or(() -> objectionToEntrant(tournament, member));
        if (objection.isPresent()) {
            return Result.refused(objection.get());
        }
        store.join(tournament, new Entrant.Ticket(request.id(), member, now(request.guild())));
        return Result.of(pair(tournament, request.id()).stream()
                .filter(game -> game.id() == request.id())
                .findFirst());
    }

    /** Starts no more games, and ends it if none is in play. */
    private Tournament close(Tournament tournament) {
        Instant now = now(tournament.venue().guild());
        Tournament closed = at(tournament.closedAt(now), now);
        store.advance(closed);
        return closed;
    }

    private Tournament withTimeApplied(Tournament tournament) {
        Instant now = now(tournament.venue().guild());
        Tournament next = tournament.isOpenAt(now) ? tournament : at(tournament, now);
        if (!next.equals(tournament)) {
            store.advance(next);
        }
        return next;
    }

    private Tournament at(Tournament tournament, Instant now) {
        return tournament.at(
                now,
                store.hasGamesInPlay(tournament),
                uptime.of(tournament.venue().guild()));
    }

    private Optional<Match> gameOf(Tournament tournament, long member) {
        return matches.liveIn(
                tournament.venue().channel(),
                match -> match.terms().owner().equals(Optional.of(tournament.id())) && match.seats(member));
    }

    private List<Match> pair(Tournament tournament, long click) {
        List<Match> started = new ArrayList<>();
        for (Optional<Match> game = startNext(tournament, click);
                game.isPresent();
                game = startNext(tournament, click)) {
            started.add(game.get());
        }
        return started;
    }

    private Optional<Match> startNext(Tournament tournament, long click) {
        return Pairing.next(store.entrants(tournament), now(tournament.venue().guild()))
                .flatMap(pair -> start(tournament, pair, click));
    }

    private Optional<Match> start(Tournament tournament, Pairing pair, long click) {
        Timing timing = settings.timing(tournament.venue().guild()).under(tournament.terms());
        return matches.open(Match.open(
                        pair.gameId(click),
                        tournament.venue(),
                        timing.now(),
                        Game.start(pair.seats(), tournament.plan().variant(), Series.NEW, timing))
                .on(tournament.terms()));
    }

    private Optional<Refusal> objectionToEntrant(Tournament tournament, long member) {
        if (store.wasErasedFrom(tournament, member)) {
            return Optional.of(TournamentRefusal.ERASED_ENTRANT);
        }
        long others = store.entrants(tournament).stream()
                .filter(entrant -> entrant.member() != member)
                .count();
        return others < Tournament.MOST_ENTRANTS ? Optional.empty() : Optional.of(TournamentRefusal.TOURNAMENT_FULL);
    }

    private Result<Tournament> stillOpen(Request request, long id) {
        return store.find(id)
                .filter(tournament ->
                        tournament.venue().channel() == request.channel() && tournament.isOpenAt(now(request.guild())))
                .map(Result::of)
                .orElse(Result.refused(TournamentRefusal.TOURNAMENT_OVER));
    }

    Instant now(long guild) {
        return settings.timing(guild).now();
    }
}
