package tictactoe.feature.settings;

import java.util.Map;
import tictactoe.common.Refusal;

enum SettingsRefusal implements Refusal.Constant {
    SAME_MARKS;

    record NotAnEmoji(String option) implements Refusal {
        @Override
        public Map<String, ?> arguments() {
            return Map.of("option", option);
        }
    }
}
