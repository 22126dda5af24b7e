package tictactoe.discord.view;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import tictactoe.discord.view.ButtonId.Action;
import tictactoe.game.Game;
import tictactoe.rules.GridPosition;
import tictactoe.rules.SmallBoard;
import tictactoe.rules.UltimatePosition;
import tictactoe.text.BoardPicture;
import tictactoe.text.Symbols;

/**
 * The cell buttons. Each holds one emoji and no label, so that all have one width on a phone. Ultimate has too many
 * cells for a message, so it shows those of one small board, or else the nine boards to choose from.
 *
 * @param chosen the small board that the member picked on a free move
 */
record CellButtons(long match, Game game, Symbols symbols, Optional<Integer> chosen) {
    List<ActionRow> rows() {
        if (game.position() instanceof UltimatePosition position) {
            return boardOnShow()
                    .map(board -> rows(3, key -> cell(UltimatePosition.cell(board, key), BoardPicture.keycap(key + 1))))
                    .orElseGet(() -> rows(3, board -> board(position, board)));
        }
        int side = ((GridPosition) game.position()).grid().side();
        return rows(side, cell -> cell(cell, side == 3 ? BoardPicture.keycap(cell + 1) : symbols.empty()));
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
        return game.isLive() && game.position() instanceof UltimatePosition position
                ? position.boardsInPlay()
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
        String face = game.position().markAt(cell).map(symbols::of).orElse(blank);
        return key(Action.CELL, cell, face, lastMove() == cell, game.position().allows(cell));
    }

    private Button board(UltimatePosition position, int board) {
        SmallBoard small = position.boards().get(board);
        String face = small.winner().map(symbols::of).orElse(small.isOpen() ? BoardPicture.keycap(board + 1) : "➖");
        boolean last = lastMove() >= 0 && UltimatePosition.boardOf(lastMove()) == board;
        return key(Action.CHOOSE_BOARD, board, face, last, small.isOpen());
    }

    private Button key(Action action, int number, String face, boolean last, boolean playable) {
        ButtonStyle style = last ? ButtonStyle.PRIMARY : ButtonStyle.SECONDARY;
        boolean winning =
                game.position().win().filter(win -> win.line().contains(number)).isPresent();
        String id = new ButtonId(action, match, game.turn(), number).toString();
        Button button = Button.of(winning ? ButtonStyle.SUCCESS : style, id, ButtonEmoji.of(face));
        // Free cells stay live while the bot thinks: if the edit with its move is lost, a click brings it up.
        return playable && game.isLive() ? button : button.asDisabled();
    }

    private int lastMove() {
        return game.history().last().orElse(-1);
    }
}
