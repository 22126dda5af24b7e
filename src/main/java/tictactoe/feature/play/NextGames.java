package tictactoe.feature.play;

import java.util.Optional;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tictactoe.common.Refusal;
import tictactoe.common.Request;
import tictactoe.common.Result;
import tictactoe.common.Venue;
import tictactoe.game.Ending.Rematch;
import tictactoe.game.First;
import tictactoe.game.Game;
import tictactoe.game.GameRefusal;
import tictactoe.game.Match;
import tictactoe.game.Terms;
import tictactoe.game.Timing;
import tictactoe.lineup.Level;
import tictactoe.match.BotPlayer;
import tictactoe.match.Matches;
import tictactoe.match.Matches.Change;
import tictactoe.match.Seating;
import tictactoe.platform.db.StoreException;
import tictactoe.policy.MemberStore;
import tictactoe.policy.Settings;
import tictactoe.policy.StartLimits;
import tictactoe.rules.Mark;

/** The games that follow a finished one: its rematch, the same at another level, and the rest of one put aside. */
record NextGames(
        Matches matches, Lobby lobby, Settings settings, StartLimits limits, MemberStore members, BotPlayer bot) {
    private static final Logger LOG = LoggerFactory.getLogger(NextGames.class);

    /** Gives the new match once the rematch is agreed, and until then the old one. */
    Result<Match> rematch(Request request, long id) {
        Supplier<Result<Match>> press = () -> matches.commitOn(
                request.channel(),
                id,
                old -> Matches.asGame(matches.current(old))
                        .flatMap(game -> game.askRematch(request.member(), settings.timing(request.guild())))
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

    /** Starts a game at the level that a finished one offers, and makes that the member's own. */
    Result<Match> atNextLevel(Request request, long id) {
        Match old = matches.find(request.channel(), id)
                .filter(match -> match.game().flatMap(Game::nextLevel).isPresent())
                .orElse(null);
        if (old == null || !old.seats(request.member())) {
            return Result.refused(old == null ? GameRefusal.UNKNOWN_GAME : GameRefusal.NOT_YOUR_GAME);
        }
        Game game = old.game().orElseThrow();
        Level level = game.nextLevel().orElseThrow();
        return lobby.playBot(
                        request,
                        level,
                        game.variant(),
                        game.seats().memberAt(Mark.X).isPresent() ? First.ME : First.OPPONENT,
                        termsAfter(old))
                .map(match -> {
                    try {
                        members.setLevel(request.guild(), request.member(), level, request.id());
                    } catch (StoreException down) {
                        LOG.debug("A level went unsaved, since its game is stored and must be shown");
                    }
                    return match;
                });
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
                .or(seating::full)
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
        Optional<Refusal> objection = seating.objectionToGame(request.member(), Optional.empty())
                .or(() -> limits.objection(request))
                .or(seating::full);
        Timing timing = settings.timing(request.guild()).under(old.terms());
        Match next = Match.open(request.id(), request.venue(), timing.now(), usedUp.resumed(timing))
                .on(old.terms())
                .following(old);
        return Result.unless(
                objection, () -> Result.of(Change.resuming(usedUp, next).and(Change.from(old, usedUp))));
    }

    private Match next(Request request, Match old, Game finished) {
        // Two members go on in the language that they have, whoever pressed last.
        Venue venue =
                old.isBetweenMembers() ? request.speaking(old.venue().locale()).venue() : request.venue();
        Terms terms = termsAfter(old);
        Timing timing = settings.timing(request.guild()).under(terms);
        Game game = finished.rematch(members.levelSetAfter(request.guild(), request.member(), old.id()), timing);
        return Match.open(request.id(), venue, timing.now(), bot.answer(game, timing))
                .on(terms)
                .following(old);
    }

    private Terms termsAfter(Match old) {
        return old.terms().again(settings.of(old.venue().guild()).longestClock());
    }
}
