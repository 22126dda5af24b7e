package tictactoe.feature.play;

import java.util.Optional;
import java.util.function.Supplier;
import tictactoe.common.Refusal;
import tictactoe.common.Request;
import tictactoe.common.Result;
import tictactoe.common.Venue;
import tictactoe.feature.level.Difficulty;
import tictactoe.game.Ending.Rematch;
import tictactoe.game.First;
import tictactoe.game.Game;
import tictactoe.game.GameRefusal;
import tictactoe.game.Match;
import tictactoe.game.Terms;
import tictactoe.game.Timing;
import tictactoe.lineup.Rung;
import tictactoe.match.BotPlayer;
import tictactoe.match.Matches;
import tictactoe.match.Matches.Change;
import tictactoe.match.Seating;
import tictactoe.policy.Settings;
import tictactoe.policy.StartLimits;
import tictactoe.rules.Mark;

/** The games that follow a finished one: its rematch, the same against another rung, and the rest of one put aside. */
record NextGames(
        Matches matches, Lobby lobby, Settings settings, StartLimits limits, Difficulty difficulty, BotPlayer bot) {

    /** Gives the new match once the rematch is agreed, and until then the old one. */
    Result<Match> rematch(Request request, long id) {
        Supplier<Result<Match>> press = () -> matches.commitOn(
                request.channel(),
                id,
                old -> Matches.asGame(matches.current(old))
                        .flatMap(game -> game.askRematch(
                                request.member(),
                                settings.timing(request.guild()).under(old.terms())))
                        .flatMap(asked -> plan(request, old, asked)));
        return limits.counting(
                request,
                press,
                match -> match.game().filter(NextGames::isFirstPress).isPresent());
    }

    /** Plays on from a game that was put aside, in a new match. */
    Result<Match> resume(Request request, long id) {
        Supplier<Result<Match>> press = () -> matches.commitOn(
                request.channel(),
                id,
                old -> Matches.asGame(matches.current(old))
                        .flatMap(game -> game.askResume(request.member()))
                        .flatMap(usedUp -> planResume(request, old, usedUp)));
        return limits.counting(request, press, match -> true);
    }

    /** Starts a game against the rung that a finished one offers, and makes that the member's own. */
    Result<Match> atNextRung(Request request, long id) {
        Match old = matches.find(request.channel(), id)
                .filter(match -> match.game().flatMap(Game::nextRung).isPresent())
                .orElse(null);
        if (old == null || !old.seats(request.member())) {
            return Result.refused(old == null ? GameRefusal.UNKNOWN_GAME : GameRefusal.NOT_YOUR_GAME);
        }
        Game game = old.game().orElseThrow();
        Rung rung = game.nextRung().orElseThrow();
        First first = game.seats().memberAt(Mark.X).isPresent() ? First.ME : First.OPPONENT;
        Result<Match> started = lobby.playBot(request, rung, game.variant(), first, lobby.termsAfter(old));
        started.ifDone().ifPresent(match -> difficulty.moveTo(rung, request));
        return started;
    }

    /** The first to press Rematch starts it, and the second only accepts. Against the bot there is no second. */
    private static boolean isFirstPress(Game afterPress) {
        return afterPress.seats().bot().isPresent()
                || afterPress
                        .ending()
                        .flatMap(ending -> ending.rematch().asker())
                        .isPresent();
    }

    private Result<Change> plan(Request request, Match old, Game asked) {
        Seating seating = Seating.in(request, matches, settings);
        Optional<Long> rival = old.members().stream()
                .filter(member -> member != request.member())
                .findFirst();
        Optional<Refusal> objection = seating.objectionToGame(request.member(), rival)
                .or(() -> seating.fullFor(lobby.termsAfter(old)))
                .or(() -> isFirstPress(asked) ? limits.objection(request) : limits.denial(request))
                .or(() -> rival.flatMap(member -> limits.denialOfRival(request, member)));
        if (!asked.hasRematch(Rematch.STARTED)) {
            return Result.unless(objection, () -> Result.of(Change.from(old, asked)));
        }
        return Result.unless(
                objection.or(() ->
                        rival.filter(member -> !seating.hasRoom(member)).map(member -> PlayRefusal.RIVAL_IS_PLAYING)),
                () -> Result.of(Change.opening(next(request, old, asked)).and(Change.from(old, asked))));
    }

    private Result<Change> planResume(Request request, Match old, Game usedUp) {
        Seating seating = Seating.in(request, matches, settings);
        Terms terms = lobby.termsAfter(old);
        Optional<Refusal> objection = seating.objectionToGame(request.member(), Optional.empty())
                .or(() -> limits.objection(request))
                .or(() -> seating.fullFor(terms));
        Timing timing = settings.timing(request.guild()).under(terms);
        Match next = Match.open(request.id(), request.venue(), timing.now(), usedUp.resumed(timing))
                .on(terms)
                .following(old);
        return Result.unless(
                objection, () -> Result.of(Change.resuming(usedUp, next).and(Change.from(old, usedUp))));
    }

    private Match next(Request request, Match old, Game finished) {
        // Two members go on in the language that they have, whoever pressed last.
        Venue venue =
                old.isBetweenMembers() ? request.speaking(old.venue().locale()).venue() : request.venue();
        Terms terms = lobby.termsAfter(old);
        Timing timing = settings.timing(request.guild()).under(terms);
        Game game = finished.rematch(
                old.isBetweenMembers() ? Optional.empty() : difficulty.chosenSince(old, request), timing);
        return Match.open(request.id(), venue, timing.now(), bot.answer(game, timing))
                .on(terms)
                .following(old);
    }
}
