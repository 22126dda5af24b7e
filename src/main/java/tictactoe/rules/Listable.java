package tictactoe.rules;

/** A position that fits in a number, so that a solver can list all that its board has. */
public interface Listable extends Position {
    /** Equal for positions that offer the side to move the same play, however many moves are left. */
    long key();

    @Override
    Listable play(int cell);
}
