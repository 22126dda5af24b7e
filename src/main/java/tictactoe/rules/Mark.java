package tictactoe.rules;

import tictactoe.common.Named;

/** A side. X always moves first. */
public enum Mark implements Named {
    X,
    O;

    /** The side that makes the move with this index, counted from 0. */
    public static Mark atPly(int ply) {
        return ply % 2 == 0 ? X : O;
    }

    public Mark opponent() {
        return this == X ? O : X;
    }
}
