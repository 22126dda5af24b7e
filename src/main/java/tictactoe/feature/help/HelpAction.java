package tictactoe.feature.help;

import tictactoe.common.Named;

enum HelpAction implements Named {
    COMMANDS
}
