package tictactoe.feature.coach;

import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import tictactoe.common.Named;
import tictactoe.platform.discord.ButtonId;
import tictactoe.text.Words;

/**
 * The buttons that step through a finished game. The step is in them, so a viewer outlives a restart.
 *
 * @param actions the action that leads to each step
 */
record Stepper(IntFunction<Named> actions, long subject, int step, int last, Words words) {
    String place() {
        return "**" + words.say("replay.step", Map.of("step", step, "last", last)) + "**";
    }

    List<Button> byOne() {
        return List.of(to(1, "previous", Math.max(0, step - 1)), to(2, "next", Math.min(last, step + 1)));
    }

    List<Button> toEnds() {
        return List.of(to(0, "first", 0), to(3, "last", last));
    }

    /** Two buttons may lead to the same step, so the slot keeps their ids apart. */
    Button to(int slot, String label, int target) {
        return new ButtonId(actions.apply(target), subject, slot, target)
                .button(ButtonStyle.SECONDARY, label, words)
                .withDisabled(target == step);
    }
}
