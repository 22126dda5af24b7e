package tictactoe.rules;

import java.util.List;
import java.util.Optional;

/** 3x3, where whoever makes three in a line loses. */
record MiserePosition(GridPosition marks) implements Listable {
    static final MiserePosition EMPTY = new MiserePosition(GridPosition.empty(Grid.THREE));

    @Override
    public Variant variant() {
        return Variant.MISERE;
    }

    @Override
    public long key() {
        return marks.key();
    }

    @Override
    public int ply() {
        return marks.ply();
    }

    @Override
    public List<Integer> moves() {
        return marks.moves();
    }

    @Override
    public boolean allows(int cell) {
        return marks.allows(cell);
    }

    @Override
    public MiserePosition play(int cell) {
        return new MiserePosition(marks.play(cell));
    }

    @Override
    public Optional<Mark> markAt(int cell) {
        return marks.markAt(cell);
    }

    @Override
    public List<Integer> losing() {
        return marks.completing(turn());
    }

    @Override
    public Optional<Outcome> outcome() {
        return marks.outcome()
                .map(end -> end instanceof Outcome.Win made
                        ? new Outcome.Win(made.winner().opponent(), made.line())
                        : end);
    }

    @Override
    public boolean linesLose() {
        return true;
    }
}
