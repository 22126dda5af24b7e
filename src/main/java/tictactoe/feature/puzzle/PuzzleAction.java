package tictactoe.feature.puzzle;

import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import tictactoe.common.Named;
import tictactoe.platform.discord.ButtonId;
import tictactoe.text.Words;

enum PuzzleAction implements Named {
    DAILY_PUZZLE,
    SOLVE,
    /** These four hold a {@link PuzzleStep}. */
    PUZZLE_CELL,
    TRY_AGAIN,
    PUZZLE_LINE,
    SHARE_PUZZLE,
    PUZZLE_RUN,
    /** On old messages, where it opened a practice puzzle. */
    ANOTHER,
    /** These two hold a {@link RunStep}. */
    RUN_STEP,
    SHARE_RUN;

    /** The button that starts a run. */
    static Button newRun(ButtonStyle style, Words words) {
        return ButtonId.of(PUZZLE_RUN, 0).button(style, words);
    }
}
