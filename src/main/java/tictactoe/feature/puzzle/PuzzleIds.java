package tictactoe.feature.puzzle;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;
import tictactoe.platform.discord.ButtonId;

/** What the ids of a puzzle's buttons have in common. */
final class PuzzleIds {
    private static final int CHECK_BITS = 22;

    /** A subject that is to be sealed must be below this. */
    static final long SUBJECTS = 1L << (62 - CHECK_BITS);

    /** A move is a digit from 1, so that the number of moves can be read too. Six fit in a number of an id. */
    private static final int MOVES_BASE = 26;

    private PuzzleIds() {}

    static int packed(List<Integer> moves) {
        return moves.stream().reduce(0, (earlier, move) -> earlier * MOVES_BASE + move + 1);
    }

    static List<Integer> moves(int packed) {
        List<Integer> moves = new ArrayList<>();
        for (int rest = packed; rest > 0; rest /= MOVES_BASE) {
            moves.add(0, rest % MOVES_BASE - 1);
        }
        return moves;
    }

    /** Adds a checksum, for an id that nothing stored can vouch for. It shows an edit, but is no secret. */
    static ButtonId sealed(ButtonId id) {
        CRC32 check = new CRC32();
        check.update(id.toString().getBytes(StandardCharsets.US_ASCII));
        return withSubject(id, id.subject() << CHECK_BITS | check.getValue() >>> (Integer.SIZE - CHECK_BITS));
    }

    /** The id that was sealed, unless it has been changed since. */
    static Optional<ButtonId> opened(ButtonId sealed) {
        ButtonId id = withSubject(sealed, sealed.subject() >>> CHECK_BITS);
        return sealed(id).equals(sealed) ? Optional.of(id) : Optional.empty();
    }

    private static ButtonId withSubject(ButtonId id, long subject) {
        return new ButtonId(id.action(), subject, id.turn(), id.argument());
    }
}
