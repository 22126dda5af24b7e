package tictactoe.engine;

import java.util.List;
import java.util.Optional;
import tictactoe.engine.Explanation.Point;
import tictactoe.rules.Grid;
import tictactoe.rules.Outcome;
import tictactoe.rules.Position;

/** Explains a move where a line loses: by what it keeps clear of, and what it leaves the opponent. */
final class MisereReading {
    private final Move move;
    private final Position before;
    private final Position after;
    private final Lines ours;

    MisereReading(Move move) {
        this.move = move;
        this.before = move.before();
        this.after = move.after();
        this.ours = move.ours();
    }

    Explanation explain() {
        if (hasNoSafeMove(before)) {
            return Point.of(Reason.OWN_LINE).alone();
        }
        if (move.isByLot()) {
            return Point.of(Reason.RANDOM).alone();
        }
        Optional<Outcome.Win> loss = after.win();
        if (loss.isPresent()) {
            return Point.of(Reason.SLIP, loss.get().line()).alone();
        }
        if (after.isOver()) {
            return Point.of(Reason.ONLY_MOVE).alone();
        }
        if (hasNoSafeMove(after)) {
            return Point.of(Reason.NO_SAFE_REPLY).alone();
        }
        return move.provedWin()
                .or(() -> move.givenIf(Reason.DELAY))
                .map(Point::alone)
                .orElseGet(() -> deed().then(move.provedDraw()));
    }

    private Point deed() {
        List<Integer> losing = before.losing();
        if (losing.size() == before.moves().size() - 1) {
            return Point.of(Reason.ONLY_SAFE);
        }
        if (Integer.bitCount(ours.own()) == 1) {
            return Point.of(firstMark());
        }
        if (mirrors()) {
            return Point.of(Reason.MIRROR);
        }
        if (!losing.isEmpty()) {
            return Point.at(Reason.SAFE, losing);
        }
        if (!after.losing().isEmpty()) {
            return Point.at(Reason.LEAVE, after.losing());
        }
        return ours.gaps().isEmpty() ? Point.of(Reason.APART) : Point.at(Reason.KEEP_OFF, ours.gaps());
    }

    private Reason firstMark() {
        if (ours.isCentre(move.cell()) && before.ply() == 0) {
            return Reason.MIRROR_AHEAD;
        }
        return ours.borders(move.cell()) == 1 ? Reason.EDGE : Reason.FIRST_MARK;
    }

    /** Whether the mover held the centre, and now faces each of the opponent's marks across it. */
    private boolean mirrors() {
        int last = ours.grid().size() - 1;
        List<Integer> own = Grid.cellsOf(ours.own());
        return before.markAt(last / 2).equals(Optional.of(move.mover()))
                && own.size() > Integer.bitCount(ours.others())
                && Grid.cellsOf(ours.others()).stream().allMatch(cell -> own.contains(last - cell));
    }

    private static boolean hasNoSafeMove(Position position) {
        return position.losing().equals(position.moves());
    }
}
