package tictactoe.feature.settings;

import tictactoe.common.Named;

enum SettingsAction implements Named {
    /** Erases the member who is its subject. */
    CONFIRM,
    /** Resets the guild on which it is pressed. */
    RESET_SETTINGS
}
