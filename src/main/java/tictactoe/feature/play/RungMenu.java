package tictactoe.feature.play;

import java.util.List;
import java.util.stream.IntStream;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.selections.SelectOption;
import org.apache.commons.lang3.StringUtils;
import tictactoe.common.Named;
import tictactoe.common.Result;
import tictactoe.feature.ladder.Climb;
import tictactoe.lineup.Level;
import tictactoe.lineup.Rung;
import tictactoe.platform.discord.BasicRefusal;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Rows;
import tictactoe.rules.Variant;
import tictactoe.text.GameText;
import tictactoe.text.RungText;
import tictactoe.text.Words;

/**
 * The panel's choice of an opponent on one board's ladder.
 *
 * @param byName whether it was picked as a level, and so holds on another board too
 */
record RungMenu(Rung chosen, boolean byName) {
    /** In an id a level is its place in the list, as it was released, and any other rung is its number plus this. */
    private static final int NUMBERED_FROM = 100;

    private static final List<Level> LEVELS = List.of(Level.values());

    static RungMenu at(Rung rung) {
        return new RungMenu(rung, false);
    }

    static Result<RungMenu> ofArgument(int argument, Variant board) {
        if (argument >= NUMBERED_FROM) {
            return numbered(argument - NUMBERED_FROM, board);
        }
        return argument < LEVELS.size()
                ? Result.of(named(LEVELS.get(argument), board))
                : Result.refused(BasicRefusal.UNKNOWN_BUTTON);
    }

    static Result<RungMenu> ofPick(String value, Variant board) {
        if (value.matches("\\d{1,9}")) {
            return numbered(Integer.parseInt(value), board);
        }
        return Named.find(Level.class, value)
                .map(level -> Result.of(named(level, board)))
                .orElse(Result.refused(BasicRefusal.UNKNOWN_BUTTON));
    }

    int argument() {
        return byName ? LEVELS.indexOf(chosen.level()) : NUMBERED_FROM + chosen.number();
    }

    /** The choice on another board, where this is the member's own rung. */
    RungMenu beside(Rung own) {
        return byName ? named(chosen.level(), own.variant()) : at(own);
    }

    ActionRow row(ButtonId id, Climb climb, Words words) {
        Variant board = chosen.variant();
        return Rows.menu(
                id,
                IntStream.rangeClosed(1, Rung.countOn(board))
                        .mapToObj(number -> option(new Rung(board, number), climb, words)),
                valueOf(chosen));
    }

    private static SelectOption option(Rung rung, Climb climb, Words words) {
        String label = new RungText(words).full(rung);
        String tick = climb.cleared().contains(rung) ? " ✅" : "";
        SelectOption option = SelectOption.of(
                StringUtils.abbreviate(label, SelectOption.LABEL_MAX_LENGTH - tick.length()) + tick, valueOf(rung));
        return rung.isNamed()
                ? PanelView.described(option, new GameText(words, rung.variant()).meaning(rung.level()))
                : option;
    }

    private static String valueOf(Rung rung) {
        return rung.isNamed() ? rung.level().id() : rung.id();
    }

    private static RungMenu named(Level level, Variant board) {
        return new RungMenu(Rung.of(level, board), true);
    }

    private static Result<RungMenu> numbered(int number, Variant board) {
        return Rung.find(board, number)
                .map(rung -> Result.of(at(rung)))
                .orElse(Result.refused(new PlayRefusal.NoSuchRung(number, Rung.countOn(board))));
    }
}
