package tictactoe.terminal;

import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tictactoe.rules.Mark;
import tictactoe.rules.Notation;
import tictactoe.rules.Notation.Possible;
import tictactoe.rules.Position;
import tictactoe.rules.Variant;

/** The ways to name a position: by its cells, by its board and moves, or by moves that go on from its cells. */
final class PositionOptions {
    @Parameters(arity = "0..1", paramLabel = "POSITION", description = "The cells in reading order, such as x...o...x")
    private @Nullable String written;

    @Option(
            names = "--board",
            paramLabel = "BOARD",
            completionCandidates = GameOptions.Boards.class,
            description = "One of ${COMPLETION-CANDIDATES}; the first is the default.")
    private @Nullable Variant board;

    @Option(names = "--moves", paramLabel = "MOVES", description = "The moves so far, such as 1,5,9.")
    private String moves = "";

    @Option(
            names = "--turn",
            paramLabel = "SIDE",
            description = "x or o: who is to move in a POSITION with equal counts.")
    private @Nullable Mark turn;

    /** Empty if there is no such position, in which case the reason has been told. */
    Optional<Possible> read(Terminal terminal) {
        Optional<Possible> start = start(terminal);
        if (start.isEmpty()) {
            return start;
        }
        Position position = start.get().position();
        String[] typed = moves.isBlank() ? new String[0] : Typed.plain(moves).split(",", -1);
        for (int move = 0; move < typed.length; move++) {
            Optional<String> objection =
                    new InputHelp(terminal.gameText(position.variant()), position).objection(typed[move]);
            if (objection.isPresent()) {
                return refuse(terminal, "terminal.bad-move", Map.of("number", move + 1, "why", objection.get()));
            }
            position = position.play(Notation.cell(position, typed[move]).orElseThrow());
        }
        if (written == null && turn != null && turn != position.turn()) {
            return refuse(
                    terminal,
                    "terminal.position.moves-turn",
                    Map.of("turn", turn.id(), "player", position.turn().name()));
        }
        return Optional.of(new Possible(position, start.get().swapped()));
    }

    private Optional<Possible> start(Terminal terminal) {
        if (written == null) {
            return Optional.of(new Possible(
                    Objects.requireNonNullElse(board, Variant.DEFAULT).start(), false));
        }
        Notation.Reading reading = Notation.position(Typed.plain(written), Optional.ofNullable(turn));
        if (reading instanceof Possible possible) {
            return board == null || board == possible.position().variant()
                    ? Optional.of(possible)
                    : refuse(
                            terminal,
                            "terminal.position.board",
                            Map.of("found", possible.position().variant().id(), "board", board.id()));
        }
        String sizes = Notation.grids().stream()
                .map(grid -> String.valueOf(grid.size()))
                .collect(Collectors.joining(", "));
        String flaw = ((Notation.Impossible) reading).id();
        return refuse(
                terminal, "terminal.position." + flaw, Map.of("sizes", sizes, "turn", turn == null ? "" : turn.id()));
    }

    private static Optional<Possible> refuse(Terminal terminal, String key, Map<String, ?> values) {
        terminal.err().say(terminal.words().say(key, values));
        return Optional.empty();
    }
}
