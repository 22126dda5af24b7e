package tictactoe.feature.records;

import tictactoe.common.Named;

enum RecordsAction implements Named {
    /** Its subject is the code of the board, its turn that of the table, and its argument the page. */
    LEADERBOARD,
    SHARE_TABLE,
    PICK_TABLE,
    PICK_TABLE_BOARD,
    /** Its subject is the member, and its argument the code of the board, or 0 for all. */
    SHARE_STATS,
    /** Its subject is the member whose records go, or 0 for everyone. */
    CLEAR_RECORDS
}
