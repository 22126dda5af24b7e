package tictactoe.engine.solver;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import tictactoe.engine.Engine;
import tictactoe.engine.Reason;
import tictactoe.engine.Shortlist;
import tictactoe.engine.Value;
import tictactoe.engine.heuristic.Tactics;
import tictactoe.rules.GridPosition;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;

/**
 * Exact play on 4x4 and 5x5. It wins soonest and loses latest, and among drawing moves it takes those that leave the
 * opponent the most ways to lose quickly.
 */
final class PerfectGrid implements Engine {
    /** Traps are looked for this many moves deep. Deeper costs more than the proof of the draw. */
    private static final int TRAP_DEPTH = 4;

    private final Supplier<ProofTable> table;

    PerfectGrid(Supplier<ProofTable> table) {
        this.table = table;
    }

    @Override
    public Shortlist consider(Position position) {
        Search search = new Search((GridPosition) position, table.get());
        Value.Exact value = search.value();
        int distance = value == Value.Exact.DRAW ? 0 : search.distance(value);
        List<Integer> cells =
                value == Value.Exact.DRAW ? search.bestTrappingDraws() : search.byDistance(value, distance);
        boolean setsTrap = value == Value.Exact.DRAW && search.losingReplies(cells.get(0)) > 0;
        Reason reason = Tactics.solvedReason(position, cells, value, setsTrap);
        return new Shortlist(
                cells,
                reason,
                Optional.of(value),
                search.prover.positions(),
                Map.of(),
                value == Value.Exact.WIN ? distance : 0);
    }

    @Override
    public Optional<Value> value(Position position) {
        return Optional.of(
                position.isOver()
                        ? Value.Exact.atEnd(position)
                        : new Search((GridPosition) position, table.get()).value());
    }

    private static final class Search {
        private final GridPosition root;
        private final Mark mover;
        private final Prover prover;

        Search(GridPosition root, ProofTable table) {
            this.root = root;
            this.mover = root.turn();
            this.prover = new Prover(root.grid(), table);
        }

        Value.Exact value() {
            if (forces(mover, root, ProofTable.UNLIMITED)) {
                return Value.Exact.WIN;
            }
            return forces(mover.opponent(), root, ProofTable.UNLIMITED) ? Value.Exact.LOSS : Value.Exact.DRAW;
        }

        /** In a decided position: the moves that the winner needs. */
        int distance(Value.Exact value) {
            int distance = 1;
            while (!forces(winner(value), root, distance)) {
                distance++;
            }
            return distance;
        }

        /** In a decided position: the moves that win soonest, or that lose latest. */
        List<Integer> byDistance(Value.Exact value, int distance) {
            boolean wins = value == Value.Exact.WIN;
            List<Integer> cells = root.moves().stream()
                    .filter(cell -> forces(winner(value), root.play(cell), distance - 1) == wins)
                    .toList();
            return wins ? cells : Tactics.blocksAmong(root, cells);
        }

        private Mark winner(Value.Exact value) {
            return value == Value.Exact.WIN ? mover : mover.opponent();
        }

        /** Proving a move safe is the dear part, so only the most promising are proved. */
        List<Integer> bestTrappingDraws() {
            Map<Integer, List<Integer>> byTraps = root.moves().stream()
                    .filter(cell -> !forces(mover.opponent(), root.play(cell), TRAP_DEPTH))
                    .collect(Collectors.groupingBy(
                            this::losingReplies, () -> new TreeMap<>(Comparator.reverseOrder()), Collectors.toList()));
            for (List<Integer> equals : byTraps.values()) {
                List<Integer> safe = equals.stream()
                        .filter(cell -> !forces(mover.opponent(), root.play(cell), ProofTable.UNLIMITED))
                        .toList();
                if (!safe.isEmpty()) {
                    return safe;
                }
            }
            throw new IllegalStateException("no move holds the draw in " + root);
        }

        int losingReplies(int cell) {
            GridPosition after = root.play(cell);
            return (int) after.moves().stream()
                    .filter(reply -> forces(mover, after.play(reply), TRAP_DEPTH))
                    .count();
        }

        private boolean forces(Mark attacker, GridPosition position, int within) {
            if (position.isOver()) {
                return position.isWonBy(attacker);
            }
            return prover.forces(
                    position.marksOf(attacker),
                    position.marksOf(attacker.opponent()),
                    position.turn() == attacker,
                    within);
        }
    }
}
