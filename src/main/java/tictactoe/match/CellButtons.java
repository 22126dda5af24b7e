package tictactoe.match;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import tictactoe.common.Named;
import tictactoe.engine.Value;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Markup;
import tictactoe.platform.gateway.ButtonEmoji;
import tictactoe.rules.History;
import tictactoe.rules.Layout;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.text.BoardPicture;
import tictactoe.text.GameText;
import tictactoe.text.Symbols;
import tictactoe.text.Words;

/**
 * The cell buttons. Each holds one emoji and no label, which keeps a row narrow and even. Ultimate has too many
 * cells for a message, so it shows those of one small board, or else the nine boards to choose from.
 *
 * @param allows which cells can be pressed while it is live
 * @param chosen the small board that the member picked on a free move
 * @param showsAges whether the newest mark of both sides stands out, for a reader who has not seen them placed
 */
public record CellButtons(
        History history,
        boolean live,
        IntPredicate allows,
        BiFunction<Named, Integer, ButtonId> ids,
        Symbols symbols,
        Optional<Integer> chosen,
        boolean showsAges) {
    public List<ActionRow> rows() {
        Layout layout = history.position().layout();
        if (layout.isNested() && boardOnShow().isEmpty()) {
            return rows(layout.boardsASide(), this::board);
        }
        int board = boardOnShow().orElse(0);
        return rows(
                layout.side(),
                key -> cell(
                        layout.cell(board, key),
                        layout.usesCoordinates() ? symbols.empty() : BoardPicture.keycap(key + 1)));
    }

    /** What the colours of the buttons mean, a line each, where a newcomer could not guess. */
    public List<String> legend(Words words) {
        if (!live) {
            return List.of();
        }
        Position position = history.position();
        List<String> lines = new ArrayList<>();
        new GameText(words, history.variant())
                .nextToGo(position, mark -> Markup.literal(symbols.of(mark)))
                .ifPresent(line -> lines.add("🟩 " + line));
        if (showsAges && !position.liftingOrder(Mark.X).isEmpty()) {
            lines.add("🟦 " + words.say("board.newest"));
        }
        if (boardOnShow().stream()
                .anyMatch(board -> position.moves().stream()
                        .anyMatch(cell -> position.layout().boardOf(cell) == board && givesFreeMove(cell)))) {
            lines.add(words.say("board.gives-free-move"));
        }
        return lines.stream().map(Markup::small).toList();
    }

    /** The small board whose cells the buttons are, if they are any board's. */
    Optional<Integer> boardOnShow() {
        List<Integer> inPlay = boardsInPlay();
        return inPlay.size() == 1 ? Optional.of(inPlay.get(0)) : chosen.filter(inPlay::contains);
    }

    boolean isFreeMove() {
        return boardsInPlay().size() > 1;
    }

    List<Integer> boardsInPlay() {
        return live && history.position().layout().isNested()
                ? history.position().boardsInPlay()
                : List.of();
    }

    private static List<ActionRow> rows(int side, IntFunction<Button> key) {
        return IntStream.range(0, side)
                .mapToObj(row -> ActionRow.of(IntStream.range(row * side, (row + 1) * side)
                        .mapToObj(key)
                        .toList()))
                .toList();
    }

    private Button cell(int cell, String blank) {
        String face = history.position().markAt(cell).map(symbols::of).orElse(blank);
        return key(BoardAction.CELL, cell, face, colourOf(cell), allows.test(cell));
    }

    /** A mark that goes next is not red, since the usual marks are red too. */
    private ButtonStyle colourOf(int cell) {
        Position position = history.position();
        Mark mark = position.markAt(cell).orElse(null);
        if (mark == null) {
            return live && givesFreeMove(cell) ? ButtonStyle.DANGER : ButtonStyle.SECONDARY;
        }
        if (live && position.nextToGo(mark).equals(Optional.of(cell))) {
            return ButtonStyle.SUCCESS;
        }
        List<Integer> ages = live && showsAges ? position.liftingOrder(mark) : List.of();
        boolean newest = !ages.isEmpty() && ages.get(ages.size() - 1) == cell;
        return newest || cell == lastMove() ? ButtonStyle.PRIMARY : ButtonStyle.SECONDARY;
    }

    private boolean givesFreeMove(int cell) {
        if (!history.position().layout().isNested()) {
            return false;
        }
        Position after = history.position().play(cell);
        return after.boardsInPlay().size() > 1 && !after.endsTheGame();
    }

    private Button board(int board) {
        Position position = history.position();
        String face = position.winnerOf(board)
                .map(symbols::of)
                .orElse(position.isOpen(board) ? BoardPicture.keycap(board + 1) : "➖");
        boolean last = lastMove() >= 0 && position.layout().boardOf(lastMove()) == board;
        return key(
                BoardAction.CHOOSE_BOARD,
                board,
                face,
                last ? ButtonStyle.PRIMARY : ButtonStyle.SECONDARY,
                position.isOpen(board));
    }

    private Button key(Named action, int number, String face, ButtonStyle style, boolean playable) {
        boolean winning = history.position()
                .win()
                .filter(win -> win.line().contains(number))
                .isPresent();
        String id = ids.apply(action, number).toString();
        Button button = Button.of(winning ? lineColour() : style, id, ButtonEmoji.of(face));
        // Free cells stay live while the bot thinks: if the edit with its move is lost, a click brings it up.
        return playable && live ? button : button.asDisabled();
    }

    /** A line is red where it lost the game for its maker, who is always the last to have moved. */
    private ButtonStyle lineColour() {
        return Value.Exact.atEnd(history.position()) == Value.Exact.WIN ? ButtonStyle.DANGER : ButtonStyle.SUCCESS;
    }

    private int lastMove() {
        return history.last().orElse(-1);
    }
}
