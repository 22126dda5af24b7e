package tictactoe.common;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import tictactoe.game.Match;
import tictactoe.lineup.BotChoice;
import tictactoe.lineup.EngineName;
import tictactoe.rules.Variant;

/** Why a request changed nothing. A front end puts it into words. */
public sealed interface Refusal extends Named {
    /** A name for metrics: "too-soon" for {@link TooSoon}. */
    @Override
    default String id() {
        return getClass().getSimpleName().replaceAll("(?<=.)(?=[A-Z])", "-").toLowerCase(Locale.ROOT);
    }

    /** The refusals that need no details. */
    enum Because implements Refusal {
        NOT_YOUR_GAME,
        NOT_YOUR_TURN,
        CELL_UNAVAILABLE,
        UNFAIR_OPENING,
        ONLY_AGAINST_BOT,
        NOTHING_TO_UNDO,
        NOT_YOUR_REPLAY,
        NOT_YOUR_CHALLENGE,
        NOT_THE_SENDER,
        YOURSELF,
        ANOTHER_BOT,
        NOT_ON_SERVER,
        CANNOT_SEE_CHANNEL,
        NOBODY_ELSE_HERE,
        SEAT_TAKEN,
        SENDER_IS_PLAYING,
        RIVAL_IS_PLAYING,
        STILL_PLAYING,
        ALREADY_OVER,
        REMATCH_ASKED,
        REMATCH_STARTED,
        OPTED_OUT,
        RIVAL_ERASED,
        MEMBER_DENIED,
        RIVAL_DENIED,
        RATED_AGAINST_BOT,
        CANNOT_POST,
        NOT_IN_THREAD,
        BLOCKED,
        PUZZLE_EXPIRED,
        TOURNAMENT_OVER,
        TOURNAMENT_FULL,
        NOT_ENTERED,
        NOT_THE_OPENER,
        SERVER_ONLY,
        NOT_A_MODERATOR,
        SAME_MARKS,
        LIST_FULL,
        UNKNOWN_GAME,
        UNKNOWN_BUTTON,
        UNKNOWN_COMMAND,
        BUSY,
        STORAGE,
        FAULT;

        @Override
        public String id() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** Two options of a command that cannot both hold. */
    record Contradiction(String option, String other) implements Refusal {}

    record WrongBoard(EngineName engine, Variant variant) implements Refusal {
        public static Optional<Refusal> check(BotChoice botChoice, Variant variant) {
            return botChoice instanceof EngineName engine && !engine.plays(variant)
                    ? Optional.of(new WrongBoard(engine, variant))
                    : Optional.empty();
        }
    }

    /** The member already has this game or waiting challenge in the channel. */
    record Occupied(Match match) implements Refusal {}

    record ChannelFull(int limit, Instant nextDeadline) implements Refusal {}

    record TooSoon(Instant allowedAt) implements Refusal {}

    record ShownTooOften(Instant allowedAt) implements Refusal {}

    /** For sharing and practice, which are no starts. */
    record TooOften(Instant allowedAt) implements Refusal {}

    record TooManyDenied(int limit) implements Refusal {}

    record ClockTooLong(Duration longest) implements Refusal {}

    /** {@code allowed} is empty where only a denied list is kept. */
    record WrongChannel(List<Long> allowed) implements Refusal {}

    record DeniedRole(List<Long> roles) implements Refusal {}

    record MissingRole(List<Long> roles) implements Refusal {}

    record NotAnEmoji(String option) implements Refusal {}

    record OutOfRange(String option, int min, int max) implements Refusal {}
}
