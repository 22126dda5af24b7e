package tictactoe.feature.play;

import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import tictactoe.common.Refusal;
import tictactoe.common.Request;
import tictactoe.common.Result;
import tictactoe.feature.records.RatedGames;
import tictactoe.game.Challenge;
import tictactoe.game.First;
import tictactoe.game.Game;
import tictactoe.game.GameRefusal;
import tictactoe.game.Match;
import tictactoe.game.Seat;
import tictactoe.game.Seats;
import tictactoe.game.Series;
import tictactoe.game.Stage;
import tictactoe.game.Terms;
import tictactoe.game.Timing;
import tictactoe.lineup.BotChoice;
import tictactoe.match.BotPlayer;
import tictactoe.match.Matches;
import tictactoe.match.Matches.Change;
import tictactoe.match.Seating;
import tictactoe.match.WrongBoard;
import tictactoe.platform.db.StoreException;
import tictactoe.policy.MemberStore;
import tictactoe.policy.Settings;
import tictactoe.policy.StartLimits;
import tictactoe.rules.Variant;

/** The ways that a first game begins: against the bot, or by a challenge. */
record Lobby(
        Matches matches,
        Settings settings,
        StartLimits limits,
        MemberStore members,
        RatedGames ratedGames,
        BotPlayer bot,
        RandomGenerator random) {

    Result<Match> playBot(Request request, BotChoice botChoice, Variant variant, First first, Terms asked) {
        boolean imposed = settings.hidesSoloGames(request.venue());
        Terms terms = imposed || asked.isPrivate() ? Terms.PRIVATE : asked;
        if (terms.isPrivate() && asked.clock().isPresent()) {
            return Result.refused(imposed ? PlayRefusal.SOLO_CLOCK : PlayRefusal.PRIVATE_CLOCK);
        }
        Seats seats = Seats.with(
                new Seat.Member(request.member()), first.starterMark(random), Seat.Bot.at(botChoice, variant));
        return open(
                request,
                terms,
                seating -> seating.objectionToGame(request.member(), Optional.empty())
                        .or(() -> WrongBoard.check(botChoice, variant)),
                timing -> match(
                        request, terms, timing, bot.answer(Game.start(seats, variant, Series.NEW, timing), timing)));
    }

    /**
     * Challenges another member, or with no target anyone.
     *
     * @param canPost whether the bot can post there unasked, as a ping takes
     */
    Result<Match> challenge(
            Request request, Optional<Long> target, Variant variant, First first, Terms terms, boolean canPost) {
        return open(
                request,
                terms,
                seating -> seating.objectionToChallenge(request.member(), target)
                        .or(() -> target.flatMap(rival -> objectionToTarget(request, rival))),
                timing -> {
                    Challenge challenge = Challenge.send(
                                    request.member(), first.starterMark(random), target, variant, timing)
                            .withSideChosen(first != First.RANDOM)
                            .lackingPings(timing.isSlow() && !canPost);
                    Match match = match(request, terms, timing, challenge);
                    return match.withPairAtLimit(ratedGames.areUsedUp(match));
                });
    }

    /** Whether the challenge just sent may ping its target. */
    boolean mayPing(Request request, long target) {
        try {
            return limits.admitPing(request.guild(), target);
        } catch (StoreException down) {
            // The challenge is stored, so it must still be shown.
            return false;
        }
    }

    Result<Match> accept(Request request, long match) {
        BiFunction<Challenge, Timing, Result<Stage>> accept = (challenge, timing) -> challenge
                .accept(request.member(), timing)
                .flatMap(game ->
                        Result.unless(objectionToAccepting(request, challenge.sender()), () -> Result.of(game)));
        // It is no start, but two of a member's requests must not both take their last seat on the guild.
        return limits.counting(request, () -> answer(request, match, accept), accepted -> false);
    }

    Result<Match> decline(Request request, long match) {
        return answer(request, match, (challenge, timing) -> challenge.decline(request.member()));
    }

    Result<Match> withdraw(Request request, long match) {
        return answer(request, match, (challenge, timing) -> challenge.leave(request.member(), false, timing.now()));
    }

    /** The member's own match, to be shown anew. */
    Result<Match> revisit(Request request, long id) {
        return matches.onGuildOf(request, id)
                .map(match -> Result.unless(objectionToRepost(request, match), () -> Result.of(match)))
                .orElse(Result.refused(GameRefusal.UNKNOWN_GAME));
    }

    /** The terms of what follows a match, under the guild's settings of today. */
    Terms termsAfter(Match old) {
        return !old.isBetweenMembers() && settings.hidesSoloGames(old.venue())
                ? Terms.PRIVATE
                : old.terms().again(settings.of(old.venue().guild()).longestClock());
    }

    private Optional<Refusal> objectionToTarget(Request request, long target) {
        return members.preferences(target).acceptsChallenges()
                ? limits.denialOfRival(request, target)
                : Optional.of(PlayRefusal.OPTED_OUT);
    }

    private Optional<Refusal> objectionToAccepting(Request request, long sender) {
        Seating seating = seating(request);
        return limits.denial(request)
                .or(() -> limits.denialOfRival(request, sender))
                .or(() -> seating.objectionToGame(request.member(), Optional.of(sender)))
                .or(() -> seating.hasRoomAsSender(sender)
                        ? Optional.empty()
                        : Optional.of(PlayRefusal.SENDER_IS_PLAYING));
    }

    /** A private board is shown anywhere, and after its end too, since its Resume and Share may have been dismissed. */
    private Optional<Refusal> objectionToRepost(Request request, Match match) {
        if (!match.members().contains(request.member())) {
            return Optional.of(GameRefusal.NOT_YOUR_GAME);
        }
        if (!match.isPrivate()) {
            Stage current = matches.current(match);
            if (!current.isTimed()) {
                return Optional.of(current.whyOver());
            }
            if (match.channel() != request.channel()) {
                return Optional.of(new PlayRefusal.BoardElsewhere(match));
            }
        }
        return limits.admitRepost(request);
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

    private Result<Match> open(
            Request request,
            Terms terms,
            Function<Seating, Optional<Refusal>> ownObjections,
            Function<Timing, Match> opening) {
        Supplier<Result<Change>> plan = () -> {
            Seating seating = seating(request);
            Optional<Refusal> objection = ownObjections
                    .apply(seating)
                    .or(() -> limits.objection(request))
                    .or(() -> settings.of(request.guild()).objectionTo(terms.clock()))
                    .or(() -> seating.fullFor(terms));
            Timing timing = settings.timing(request.guild()).under(terms);
            return Result.unless(objection, () -> Result.of(Change.opening(opening.apply(timing))));
        };
        return limits.counting(request, () -> matches.commit(plan), match -> true);
    }

    private static Match match(Request request, Terms terms, Timing timing, Stage stage) {
        return Match.open(request.id(), request.venue(), timing.now(), stage).on(terms);
    }

    private Seating seating(Request request) {
        return Seating.in(request, matches, settings);
    }
}
