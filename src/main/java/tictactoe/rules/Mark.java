package tictactoe.rules;

import tictactoe.common.Named;

/** A side. X always moves first. */
public enum Mark implements Named {
    X("x"),
    O("o");

    private final String id;

    Mark(String id) {
        this.id = id;
    }

    /** The side that makes the move with this index, counted from 0. */
    public static Mark atPly(int ply) {
        return ply % 2 == 0 ? X : O;
    }

    public Mark opponent() {
        return this == X ? O : X;
    }

    @Override
    public String id() {
        return id;
    }
}
