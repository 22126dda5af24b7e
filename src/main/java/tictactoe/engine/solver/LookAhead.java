package tictactoe.engine.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tictactoe.engine.heuristic.Taste;
import tictactoe.engine.rival.Sight;
import tictactoe.rules.Grid;
import tictactoe.rules.GridPosition;
import tictactoe.rules.Listable;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;

/**
 * Sees exactly who can force a win within some plies, up to {@link ProofTable#UNLIMITED}, on a board of one grid. It
 * needs nothing worked out beforehand, so the first move of a process is quick too.
 */
record LookAhead(Supplier<ProofTable> table, Taste taste) implements Sight {
    @Override
    public View look(Position position, int reach) {
        Search search = new Search(position, table.get());
        IntUnaryOperator merit = taste.in(position);
        Mark mover = position.turn();
        List<Prospect> prospects = new ArrayList<>();
        for (int cell : position.moves()) {
            Listable after = (Listable) position.play(cell);
            int toWin = search.pliesToWin(mover, after, reach);
            int toLose = toWin > 0 ? 0 : search.pliesToWin(mover.opponent(), after, reach);
            int standing = Integer.signum(toWin - toLose) * (reach + 1 - toWin - toLose);
            prospects.add(new Prospect(cell, standing, (toWin + 1) / 2, merit.applyAsInt(cell), 1));
        }
        return new View(prospects, search.positions());
    }

    private static final class Search {
        private final ProofTable table;
        /** For lines of four. The small boards make do with a plain search. */
        private final @Nullable Prover prover;

        private long positions;

        Search(Position root, ProofTable table) {
            this.table = table;
            this.prover = root instanceof GridPosition marks && marks.grid() != Grid.THREE
                    ? new Prover(marks.grid(), table)
                    : null;
        }

        long positions() {
            return prover == null ? positions : prover.positions();
        }

        /** The fewest plies, counting the move that led here, or 0 if that is beyond reach. */
        int pliesToWin(Mark attacker, Listable after, int reach) {
            if (reach == 0 || !forces(attacker, after, reach - 1)) {
                return 0;
            }
            int plies = 1;
            while (!forces(attacker, after, plies - 1)) {
                plies++;
            }
            return plies;
        }

        private boolean forces(Mark attacker, Listable position, int within) {
            positions++;
            int plies = Math.min(within, position.movesLeft());
            if (plies == 0 || position.isOver()) {
                return position.isWonBy(attacker);
            }
            boolean attacks = position.turn() == attacker;
            if (prover != null && position instanceof GridPosition marks) {
                int moves = (plies + (attacks ? 1 : 0)) / 2;
                return prover.forces(marks.marksOf(attacker), marks.marksOf(attacker.opponent()), attacks, moves);
            }
            // The prover's keys all have a higher bit than these.
            long key = position.key() << 16 | (long) position.variant().code() << 1 | (attacks ? 1 : 0);
            int bounds = table.bounds(key);
            if (plies >= ProofTable.winsWithin(bounds) || plies <= ProofTable.failsWithin(bounds)) {
                return plies >= ProofTable.winsWithin(bounds);
            }
            boolean wins = moverSucceeds(attacker, position, plies) == attacks;
            table.record(key, bounds, plies, wins);
            return wins;
        }

        private boolean moverSucceeds(Mark attacker, Listable position, int plies) {
            List<Listable> children = new ArrayList<>();
            for (int cell : position.moves()) {
                Listable child = position.play(cell);
                if (child.isWonBy(position.turn())) {
                    return true;
                }
                children.add(child);
            }
            for (Listable child : children) {
                if (forces(attacker, child, plies - 1) == (position.turn() == attacker)) {
                    return true;
                }
            }
            return false;
        }
    }
}
