package tictactoe.feature.records;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import tictactoe.game.Ending;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.game.RatingChange;
import tictactoe.game.Score;
import tictactoe.game.Seat;
import tictactoe.match.MatchRows;
import tictactoe.rules.Mark;

/** Enters one finished game in the records, within the transaction that finishes it. */
record ResultRecorder(Handle handle, Match match, Game game, Ending ending) {
    /** Of a pair's rated games in one day, so many count for the month. */
    private static final int MONTH_GAMES_A_DAY = 3;

    /** Gives the match with its rating changes, if it has any. */
    static Match score(Handle handle, Match match) {
        Ending ending = match.game().flatMap(Game::ending).orElse(null);
        if (ending == null || !ending.counts()) {
            return match;
        }
        Match judged = RatedGames.judged(handle, match, ending.at());
        return new ResultRecorder(handle, judged, match.game().orElseThrow(), ending).enter();
    }

    private Match enter() {
        Optional<Seat.Bot> bot = game.seats().bot();
        if (bot.isEmpty()) {
            return enterDuel();
        }
        for (Mark side : Mark.values()) {
            game.seats().memberAt(side).ifPresent(member -> enterBotGame(member, scoreOf(side), bot.get()));
        }
        return match;
    }

    private void enterBotGame(long member, Score score, Seat.Bot bot) {
        bot.easiest()
                .ifPresent(rung -> handle.execute(
                        """
                INSERT INTO bot_scores (server_id, member_id, variant, level, assisted, wins, draws, losses)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?)
                ON CONFLICT (server_id, member_id, variant, level, assisted) DO UPDATE SET
                    wins = bot_scores.wins + excluded.wins,
                    draws = bot_scores.draws + excluded.draws,
                    losses = bot_scores.losses + excluded.losses""",
                        match.venue().guild(),
                        member,
                        game.variant().id(),
                        rung.level().id(),
                        bot.assisted() ? 1 : 0,
                        score.wins(),
                        score.draws(),
                        score.losses()));
    }

    private Match enterDuel() {
        StandingRows standings = new StandingRows(handle, match.venue().guild(), game.variant());
        Map<Mark, Standing> before = new EnumMap<>(Mark.class);
        // Rows are locked in the order of their ids, so that two results cannot wait for each other.
        Stream.of(Mark.values())
                .flatMap(side -> game.seats().memberAt(side).map(member -> Map.entry(side, member)).stream())
                .sorted(Map.Entry.comparingByValue())
                .forEachOrdered(seat -> before.put(seat.getKey(), standings.lock(seat.getValue())));
        Instant now = ending.at();
        boolean rated = RatedGames.isRatedPair(match);
        if (rated) {
            PairSlots slots = PairSlots.of(handle, match);
            if (slots.resultsFrom(now.truncatedTo(ChronoUnit.DAYS)) < MONTH_GAMES_A_DAY) {
                MonthScores month =
                        new MonthScores(handle, match.venue().guild(), game.variant(), MonthTable.monthOf(now));
                Map<Long, Score> scores = new TreeMap<>();
                before.forEach((side, standing) -> scores.put(standing.member(), scoreOf(side)));
                month.add(scores, now);
            }
            slots.noteResult(match.id(), now);
        }
        Map<Mark, RatingChange> changes = new EnumMap<>(Mark.class);
        before.forEach((side, standing) -> {
            Standing after = standing.after(scoreOf(side));
            Standing rival = before.get(side.opponent());
            if (rated && rival != null) {
                Rating old = standing.ratingOrFresh(now);
                Rating next = old.after(scoreOf(side), rival.ratingOrFresh(now), now);
                after = after.with(next);
                changes.put(side, next.since(old));
            }
            standings.save(after);
        });
        if (!changes.isEmpty()) {
            handle.execute(
                    "UPDATE games SET x_rating = ?, o_rating = ? WHERE id = ?",
                    MatchRows.written(Objects.requireNonNull(changes.get(Mark.X))),
                    MatchRows.written(Objects.requireNonNull(changes.get(Mark.O))),
                    match.id());
        }
        return match.rated(changes);
    }

    private Score scoreOf(Mark side) {
        return Score.of(side, ending.winner(), 1);
    }
}
