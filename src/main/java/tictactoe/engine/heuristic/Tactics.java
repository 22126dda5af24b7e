package tictactoe.engine.heuristic;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import tictactoe.engine.Reason;
import tictactoe.engine.Shortlist;
import tictactoe.engine.Value;
import tictactoe.rules.Position;

/** The steps that engines have in common. */
public final class Tactics {
    private Tactics() {}

    /** Completes a line, or else stops the opponent's. */
    public static Optional<Shortlist> winOrBlock(Position position) {
        return ifAny(position.completing(position.turn()), Reason.WIN)
                .or(() -> ifAny(position.completing(position.turn().opponent()), Reason.BLOCK));
    }

    static Shortlist anyMove(Position position) {
        List<Integer> moves = position.moves();
        return new Shortlist(moves, moves.size() == 1 ? Reason.ONLY_MOVE : Reason.RANDOM);
    }

    /** The other moves, where only some lose on the spot. */
    static Optional<Shortlist> avoidLoss(Position position) {
        List<Integer> losing = position.losing();
        return losing.isEmpty()
                ? Optional.empty()
                : ifAny(
                        position.moves().stream()
                                .filter(cell -> !losing.contains(cell))
                                .toList(),
                        Reason.SAFE);
    }

    /** Of moves that all lose as soon, only a block looks like trying. */
    public static List<Integer> blocksAmong(Position position, List<Integer> equals) {
        List<Integer> blocks = position.completing(position.turn().opponent()).stream()
                .filter(equals::contains)
                .toList();
        return blocks.isEmpty() ? equals : blocks;
    }

    /** The plainest true reason for moves whose value is known. */
    public static Reason solvedReason(Position position, List<Integer> cells, Value.Exact value, boolean setsTrap) {
        if (position.completing(position.turn()).containsAll(cells)) {
            return Reason.WIN;
        }
        if (position.completing(position.turn().opponent()).containsAll(cells)) {
            return Reason.BLOCK;
        }
        if (position.moves().size() == 1) {
            return Reason.ONLY_MOVE;
        }
        return switch (value) {
            case WIN -> Reason.FORCED_WIN;
            case DRAW -> setsTrap ? Reason.TRAP : Reason.HOLD;
            case LOSS -> Reason.DELAY;
        };
    }

    static Optional<Shortlist> ifAny(List<Integer> cells, Reason reason) {
        return cells.isEmpty() ? Optional.empty() : Optional.of(new Shortlist(cells, reason));
    }

    /** The cells that share the highest score. */
    public static List<Integer> best(List<Integer> cells, IntToLongFunction score) {
        List<Integer> best = new ArrayList<>();
        long highest = Long.MIN_VALUE;
        for (int cell : cells) {
            long scored = score.applyAsLong(cell);
            if (scored > highest) {
                highest = scored;
                best.clear();
            }
            if (scored == highest) {
                best.add(cell);
            }
        }
        return List.copyOf(best);
    }
}
