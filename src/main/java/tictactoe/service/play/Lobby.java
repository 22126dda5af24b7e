package tictactoe.service.play;

import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import tictactoe.community.Rating;
import tictactoe.engine.BotChoice;
import tictactoe.game.Challenge;
import tictactoe.game.Ending.Rematch;
import tictactoe.game.First;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.game.Refusal;
import tictactoe.game.Refusal.Because;
import tictactoe.game.Result;
import tictactoe.game.Seat;
import tictactoe.game.Seats;
import tictactoe.game.Series;
import tictactoe.game.Stage;
import tictactoe.game.Timing;
import tictactoe.rules.Mark;
import tictactoe.rules.Variant;
import tictactoe.service.Request;
import tictactoe.service.admin.Members;
import tictactoe.service.admin.Settings;
import tictactoe.service.play.Matches.Change;
import tictactoe.service.store.RecordStore;
import tictactoe.service.store.StoreException;

/** The ways that a game begins: against the bot, by a challenge, or as a rematch. */
public final class Lobby {
    private final Matches matches;
    private final Settings settings;
    private final StartLimits limits;
    private final Members members;
    private final RecordStore records;
    private final BotPlayer bot;
    private final RandomGenerator random;

    public Lobby(
            Matches matches,
            Settings settings,
            StartLimits limits,
            Members members,
            RecordStore records,
            BotPlayer bot,
            RandomGenerator random) {
        this.matches = matches;
        this.settings = settings;
        this.limits = limits;
        this.members = members;
        this.records = records;
        this.bot = bot;
        this.random = random;
    }

    public Result<Match> playBot(Request request, BotChoice botChoice, Variant variant, First first) {
        Seats seats = Seats.with(new Seat.Member(request.member()), first.starterMark(random), Seat.Bot.at(botChoice));
        return open(
                request,
                seating -> Refusal.WrongBoard.check(botChoice, variant),
                timing -> bot.answer(Game.start(seats, variant, Series.NEW, timing), timing));
    }

    /** Challenges another member, or with no target anyone. */
    public Result<Match> challenge(Request request, Optional<Long> target, Variant variant, First first) {
        if (target.isPresent() && !members.acceptsChallenges(target.get())) {
            return Result.refused(Because.OPTED_OUT);
        }

        return open(
                request,
                seating -> seating.alreadyWaiting(request.member()),
                timing -> Challenge.send(request.member(), first.starterMark(random), target, variant, timing)
                        .withPairAtLimit(target.filter(rival ->
                                        records.ratedInADay(request.guild(), request.member(), rival, timing.now())
                                                >= Rating.PAIR_GAMES_A_DAY)
                                .isPresent()));
    }

    /** Whether the challenge just sent may ping its target. */
    public boolean mayPing(Request request, long target) {
        try {
            return limits.admitPing(request.guild(), target);
        } catch (StoreException down) {
            // The challenge is stored, so it must still be shown.
            return false;
        }
    }

    public Result<Match> accept(Request request, long match) {
        return answer(request, match, (challenge, timing) -> {
            Seating seating = seating(request);
            Optional<Refusal> objection = seating.alreadyPlaying(request.member())
                    .or(() -> seating.rivalPlaying(challenge.sender(), Because.SENDER_IS_PLAYING));
            return challenge
                    .accept(request.member(), timing)
                    .flatMap(game -> Result.unless(objection, () -> Result.of(game)));
        });
    }

    public Result<Match> decline(Request request, long match) {
        return answer(request, match, (challenge, timing) -> challenge.decline(request.member()));
    }

    public Result<Match> withdraw(Request request, long match) {
        return answer(request, match, (challenge, timing) -> challenge.leave(request.member(), false, timing.now()));
    }

    /** Gives the new match once the rematch is agreed, and until then the old one. */
    public Result<Match> rematch(Request request, long id) {
        Supplier<Result<Match>> press = () -> matches.commitOn(
                request.channel(),
                id,
                old -> Matches.asGame(old.stage())
                        .flatMap(game -> game.askRematch(request.member()))
                        .flatMap(asked -> planRematch(request, old, asked)));
        return limits.counting(
                request,
                press,
                match -> match.game().filter(Lobby::isFirstPress).isPresent());
    }

    /** The member's own live match, to be posted anew. */
    public Result<Match> revisit(Request request, long id) {
        return matches.refresh(request.channel(), id)
                .map(match -> Result.unless(objectionToRepost(request, match), () -> Result.of(match)))
                .orElse(Result.refused(Because.UNKNOWN_GAME));
    }

    /** Watching takes no seat, but counts as a start. */
    Result<Request> admitSpectator(Request request) {
        return limits.counting(
                request,
                () -> Result.unless(
                        seating(request).full().or(() -> limits.objection(request)), () -> Result.of(request)),
                admitted -> true);
    }

    private Optional<Refusal> objectionToRepost(Request request, Match match) {
        if (!match.seats(request.member()) && !match.isChallengeFrom(request.member())) {
            return Optional.of(Because.NOT_YOUR_GAME);
        }
        return matches.isOver(match) ? Optional.of(Because.ALREADY_OVER) : limits.admitRepost(request);
    }

    /** The first to press Rematch starts it, and the second only accepts. Against the bot there is no second. */
    private static boolean isFirstPress(Game afterPress) {
        return afterPress.seats().bot().isPresent()
                || afterPress
                        .ending()
                        .flatMap(ending -> ending.rematch().asker())
                        .isPresent();
    }

    /** A challenge that is no longer waiting is just shown as it is now. */
    private Result<Match> answer(Request request, long match, BiFunction<Challenge, Timing, Result<Stage>> answer) {
        return matches.change(
                request.channel(),
                match,
                (stage, timing) -> stage instanceof Challenge challenge && challenge.isLive()
                        ? answer.apply(challenge, timing)
                        : Result.of(stage));
    }

    private Result<Change> planRematch(Request request, Match old, Game asked) {
        Seating seating = seating(request);
        Optional<Refusal> objection = seating.alreadyPlaying(request.member())
                .or(seating::full)
                .or(() -> isFirstPress(asked) ? limits.objection(request) : Optional.empty());
        if (!asked.hasRematch(Rematch.STARTED)) {
            return Result.unless(objection, () -> Result.of(Change.from(old, asked)));
        }
        Mark rival = asked.seats().markOf(request.member()).orElseThrow().opponent();
        Optional<Refusal> rivalBusy =
                asked.seats().memberAt(rival).flatMap(member -> seating.rivalPlaying(member, Because.RIVAL_IS_PLAYING));
        return Result.unless(objection.or(() -> rivalBusy), () -> {
            // Two members go on in the language that they have, whoever pressed last.
            Request start = asked.seats().bot().isPresent()
                    ? request
                    : request.speaking(old.venue().locale());
            Match next = newMatch(start, timing -> bot.answer(asked.rematch(timing), timing));
            return Result.of(Change.opening(next).and(Change.from(old, asked)));
        });
    }

    private Result<Match> open(
            Request request, Function<Seating, Optional<Refusal>> moreObjections, Function<Timing, Stage> stage) {
        Supplier<Result<Change>> plan = () -> {
            Seating seating = seating(request);
            Optional<Refusal> objection = seating.alreadyPlaying(request.member())
                    .or(() -> moreObjections.apply(seating))
                    .or(() -> limits.objection(request))
                    .or(seating::full);
            return Result.unless(objection, () -> Result.of(Change.opening(newMatch(request, stage))));
        };
        return limits.counting(request, () -> matches.commit(request.channel(), plan), match -> true);
    }

    private Match newMatch(Request request, Function<Timing, Stage> stage) {
        Timing timing = settings.timing(request.guild());
        return Match.open(request.id(), request.venue(), timing.now(), stage.apply(timing));
    }

    private Seating seating(Request request) {
        return new Seating(
                matches, request.channel(), settings.of(request.guild()).gamesPerChannel());
    }
}
