package tictactoe.match;

/** Gives a game's message some of its closing lines and controls. */
@FunctionalInterface
public interface BoardPart {
    void addTo(Foot foot);
}
