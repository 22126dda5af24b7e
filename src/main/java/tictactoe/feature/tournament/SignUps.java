package tictactoe.feature.tournament;

import java.util.List;
import java.util.Optional;
import tictactoe.common.Availability;
import tictactoe.common.Request;
import tictactoe.common.Result;
import tictactoe.platform.clock.Uptime;
import tictactoe.platform.db.Due;
import tictactoe.platform.discord.BasicRefusal;
import tictactoe.policy.StartLimits;
import tictactoe.text.CommandNames;

/** Opens, fills and starts the tournaments to come. Calls belong on the channel's lane. */
record SignUps(SignUpStore store, Tournaments tournaments, StartLimits limits, Uptime uptime, CommandNames names) {
    /** {@code earlier} is the tournament that it repeats. */
    Result<SignUp> open(Request request, Plan plan, Optional<Tournament> earlier) {
        if (earlier.isPresent() && store.hasRepeated(earlier.get().id())) {
            return Result.refused(TournamentRefusal.TOURNAMENT_OVER);
        }
        SignUp signUp = SignUp.open(request.id(), request.venue(), request.member(), plan);
        return limits.asStart(request, () -> doneIf(store.open(signUp, earlier), signUp));
    }

    Result<SignUp> join(Request request, SignUp signUp) {
        List<Long> members = store.members(signUp);
        boolean full = members.size() >= Tournament.MOST_ENTRANTS && !members.contains(request.member());
        return Result.unless(
                limits.denial(request),
                () -> full
                        ? Result.refused(TournamentRefusal.TOURNAMENT_FULL)
                        : doneIf(store.join(signUp, request.member()), signUp));
    }

    Result<SignUp> leave(Request request, SignUp signUp) {
        return doneIf(store.leave(signUp, request.member()), signUp);
    }

    Result<SignUp> callOff(SignUp signUp) {
        SignUp off = signUp.with(SignUp.Status.CALLED_OFF);
        return doneIf(store.advance(signUp, off), off);
    }

    /** For a sign-up that the sweep found. */
    void visit(Due due) {
        SignUp signUp = store.find(due.id()).filter(SignUp::isPending).orElse(null);
        if (signUp == null) {
            return;
        }
        SignUp next =
                names.offers(TournamentCommand.NAME) ? withTimeApplied(signUp) : signUp.with(SignUp.Status.CALLED_OFF);
        if (!next.equals(signUp)) {
            store.advance(signUp, next);
        }
    }

    private SignUp withTimeApplied(SignUp signUp) {
        long guild = signUp.venue().guild();
        return signUp.at(
                tournaments.now(guild),
                tournaments.runningIn(signUp.venue().channel()),
                uptime.isUnavailable(guild) ? new Availability(List.of()) : uptime.of(guild),
                store.isPainted(signUp));
    }

    /** A write that another came before is worth trying again. */
    private static Result<SignUp> doneIf(boolean written, SignUp signUp) {
        return written ? Result.of(signUp) : Result.refused(BasicRefusal.BUSY);
    }
}
