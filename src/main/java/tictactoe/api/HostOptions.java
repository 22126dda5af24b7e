package tictactoe.api;

import java.util.List;
import java.util.function.Consumer;
import tictactoe.wiring.Setup;

/**
 * What a host has chosen.
 *
 * @param standalone whether the game has the bot and the database to itself
 */
record HostOptions(String databaseUrl, boolean standalone, List<Consumer<GameResult>> resultListeners, Setup setup) {
    /** The address may hold a password. */
    @Override
    public String toString() {
        return "HostOptions[hidden]";
    }
}
