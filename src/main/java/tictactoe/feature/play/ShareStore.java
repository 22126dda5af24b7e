package tictactoe.feature.play;

import tictactoe.platform.db.Database;

/** The column of {@code games} that says whether a private game's result has been shared. */
record ShareStore(Database database) {
    /** False if it has been. */
    boolean claim(long match) {
        return database.writeOnce(
                        handle -> handle.execute("UPDATE games SET shared = 1 WHERE id = ? AND shared IS NULL", match))
                == 1;
    }

    /** For a post that is known not to have been made. */
    void release(long match) {
        database.writeOnce(handle -> handle.execute("UPDATE games SET shared = NULL WHERE id = ?", match));
    }
}
