package tictactoe.discord.view;

import java.util.List;
import java.util.stream.IntStream;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.entities.emoji.Emoji;
import tictactoe.discord.view.ButtonId.Action;
import tictactoe.game.Game;
import tictactoe.rules.GridPosition;
import tictactoe.text.Picture;
import tictactoe.text.Symbols;

/** The cell buttons. Each holds one emoji and no label, so that all have one width on a phone. */
record Keypad(long table, Game game, Symbols symbols) {
    List<ActionRow> rows() {
        int side = ((GridPosition) game.position()).grid().side();
        return IntStream.range(0, side)
                .mapToObj(row -> ActionRow.of(IntStream.range(row * side, (row + 1) * side)
                        .mapToObj(this::cell)
                        .toList()))
                .toList();
    }

    private Button cell(int cell) {
        String face = game.position().markAt(cell).map(symbols::of).orElseGet(() -> Picture.keycap(cell + 1));
        String id = new ButtonId(Action.CELL, table, game.turn(), cell).toString();
        Button button = Button.of(style(cell), id, Emoji.fromUnicode(face));
        return game.isLive() && game.botToMove().isEmpty() && game.position().allows(cell)
                ? button
                : button.asDisabled();
    }

    private ButtonStyle style(int cell) {
        if (game.position().win().filter(win -> win.line().contains(cell)).isPresent()) {
            return ButtonStyle.SUCCESS;
        }
        return game.history().last().orElse(-1) == cell ? ButtonStyle.PRIMARY : ButtonStyle.SECONDARY;
    }
}
