package tictactoe.api;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import tictactoe.game.Ending;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.game.Seat;

/** A result as its stored game gives it. */
record StoredResult(Match match, Game game, Ending ending) implements GameResult {
    static GameResult of(Match match) {
        Game game = match.game().orElseThrow();
        return new StoredResult(match, game, game.ending().orElseThrow());
    }

    @Override
    public long gameId() {
        return match.id();
    }

    @Override
    public OptionalLong guildId() {
        return match.venue().isGuild() ? OptionalLong.of(match.venue().guild()) : OptionalLong.empty();
    }

    @Override
    public long channelId() {
        return match.channel();
    }

    @Override
    public String board() {
        return game.variant().id();
    }

    @Override
    public List<Long> playerIds() {
        return match.members();
    }

    @Override
    public Optional<String> level() {
        return game.seats()
                .bot()
                .flatMap(Seat.Bot::easiest)
                .map(rung -> rung.level().id());
    }

    @Override
    public Cause cause() {
        return Cause.valueOf(ending.cause().name());
    }

    @Override
    public Instant endedAt() {
        return ending.at();
    }

    @Override
    public boolean rated() {
        return !match.ratings().isEmpty();
    }

    @Override
    public boolean isPrivate() {
        return match.isPrivate();
    }

    @Override
    public boolean assisted() {
        return game.seats().bot().filter(Seat.Bot::assisted).isPresent();
    }

    @Override
    public OptionalLong winnerId() {
        return ending.winner()
                .flatMap(game.seats()::memberAt)
                .map(OptionalLong::of)
                .orElse(OptionalLong.empty());
    }

    @Override
    public String toString() {
        return "GameResult[game " + gameId() + ", " + board() + ", " + cause() + "]";
    }
}
