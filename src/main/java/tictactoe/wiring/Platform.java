package tictactoe.wiring;

import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import tictactoe.match.Boards;
import tictactoe.match.Searches;
import tictactoe.platform.discord.Channels;
import tictactoe.platform.discord.Transport;
import tictactoe.platform.runtime.Clocks;
import tictactoe.platform.runtime.Lanes;
import tictactoe.platform.runtime.Meters;

/**
 * What the bot runs on: threads, time, chance and the way to Discord.
 *
 * @param aroundView may watch or replace the drawing of matches
 */
record Platform(
        Lanes lanes,
        Searches searches,
        Transport transport,
        BooleanSupplier hasLoggedIn,
        Channels channels,
        UnaryOperator<Boards.MatchRenderer> aroundView,
        Meters meters,
        Clocks clocks,
        RandomGenerator random) {}
