package tictactoe.terminal;

import tictactoe.rules.Mark;
import tictactoe.rules.Position;

/** The results of a match so far. */
record Tally(int x, int draws, int o) {
    static final Tally NONE = new Tally(0, 0, 0);

    Tally plus(Position over) {
        return over.win()
                .map(win -> win.winner() == Mark.X ? new Tally(x + 1, draws, o) : new Tally(x, draws, o + 1))
                .orElseGet(() -> new Tally(x, draws + 1, o));
    }

    int games() {
        return x + draws + o;
    }

    String json() {
        return "{\"x\": " + x + ", \"draw\": " + draws + ", \"o\": " + o + "}";
    }
}
