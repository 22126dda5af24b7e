package tictactoe.feature.coach;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import tictactoe.common.Request;
import tictactoe.common.Result;
import tictactoe.common.Venue;
import tictactoe.engine.Decision;
import tictactoe.engine.Reason;
import tictactoe.engine.TimedMove;
import tictactoe.feature.Core;
import tictactoe.lineup.EngineName;
import tictactoe.platform.db.Database;
import tictactoe.rules.Variant;

/** What the tests of other packages need of the coach. */
public final class CoachFixture {
    private CoachFixture() {}

    /** One of a single move. */
    public static void storeExhibition(Database database, long id, Venue venue, long host) {
        TimedMove move = new TimedMove(new Decision(4, Reason.RANDOM, Optional.empty(), 0), Duration.ZERO);
        new ExhibitionStore(database)
                .save(new Exhibition(
                        id, venue, host, Variant.CLASSIC, EngineName.RANDOM, EngineName.RANDOM, List.of(move)));
    }

    public static Result<?> undo(Core core, Request request, long match, int turn) {
        return new Coach(core.matches(), core.searches(), new Random(1)).undo(request, match, turn);
    }
}
