package tictactoe.match;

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
import tictactoe.platform.gateway.ButtonEmoji;
import tictactoe.rules.History;
import tictactoe.rules.Layout;
import tictactoe.rules.Position;
import tictactoe.text.BoardPicture;
import tictactoe.text.Symbols;

/**
 * The cell buttons. Each holds one emoji, or where cells go by coordinates a free one its name.
 * Ultimate has too many
 * cells for a message, so it shows those of one small board, or else the nine boards to choose from.
 *
 * @param allows which cells can be pressed while it is live
 * @param chosen the small board that the member picked on a free move
 */
public record CellButtons(
        History history,
        boolean live,
        IntPredicate allows,
        BiFunction<Named, Integer, ButtonId> ids,
        Symbols symbols,
        Optional<Integer> chosen) {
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
                        layout.usesCoordinates() ? Optional.empty() : Optional.of(BoardPicture.keycap(key + 1))));
    }

    /** The small board whose cells the buttons are, if they are any board's. */
    Optional<Integer> boardOnShow() {
        List<Integer> inPlay = boardsInPlay();
        return inPlay.size() == 1 ? Optional.of(inPlay.get(0)) : chosen.filter(inPlay::contains);
    }

    boolean isFreeMove() {
        return boardsInPlay().size() > 1;
    }

    private List<Integer> boardsInPlay() {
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

    private Button cell(int cell, Optional<String> blank) {
        Optional<String> face = history.position().markAt(cell).map(symbols::of).or(() -> blank);
        return key(BoardAction.CELL, cell, face, lastMove() == cell, allows.test(cell));
    }

    private Button board(int board) {
        Position position = history.position();
        String face = position.winnerOf(board)
                .map(symbols::of)
                .orElse(position.isOpen(board) ? BoardPicture.keycap(board + 1) : "➖");
        boolean last = lastMove() >= 0 && position.layout().boardOf(lastMove()) == board;
        return key(BoardAction.CHOOSE_BOARD, board, Optional.of(face), last, position.isOpen(board));
    }

    private Button key(Named action, int number, Optional<String> face, boolean last, boolean playable) {
        ButtonStyle style = last ? ButtonStyle.PRIMARY : ButtonStyle.SECONDARY;
        boolean winning = history.position()
                .win()
                .filter(win -> win.line().contains(number))
                .isPresent();
        String id = ids.apply(action, number).toString();
        ButtonStyle colour = winning ? lineColour() : style;
        Button button = face.map(emoji -> Button.of(colour, id, ButtonEmoji.of(emoji)))
                .orElseGet(
                        () -> Button.of(colour, id, history.position().layout().name(number)));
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
