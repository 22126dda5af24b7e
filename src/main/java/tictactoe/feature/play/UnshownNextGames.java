package tictactoe.feature.play;

import java.time.Instant;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import tictactoe.game.Ending;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.match.CommitPart;

/** A game that is called off before it has a message gives back the Resume or Rematch that it used up. */
final class UnshownNextGames implements CommitPart {
    @Override
    public boolean concerns(Match match) {
        return match.follows().isPresent()
                && match.message() == Match.UNSHOWN
                && match.game()
                        .flatMap(Game::ending)
                        .filter(end -> end.cause() == Ending.Cause.VOIDED)
                        .isPresent();
    }

    @Override
    public Optional<Match> onCommit(Handle handle, Match match, Instant now) {
        handle.execute(
                "UPDATE games SET rematch = ?, version = version + 1, paint_due = ?, failing_since = NULL WHERE id = ?",
                Ending.Rematch.OPEN.id(),
                now.toEpochMilli(),
                match.follows().orElseThrow());
        return Optional.of(match);
    }
}
