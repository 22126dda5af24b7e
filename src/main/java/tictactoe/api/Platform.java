package tictactoe.api;

import java.util.random.RandomGenerator;
import tictactoe.match.Boards;
import tictactoe.match.Searches;
import tictactoe.platform.discord.Channels;
import tictactoe.platform.discord.Transport;
import tictactoe.platform.runtime.Clocks;
import tictactoe.platform.runtime.Lanes;
import tictactoe.platform.runtime.Meters;

/** What the bot runs on: threads, time, chance and the way to Discord. */
public record Platform(
        Lanes lanes,
        Searches searches,
        Transport transport,
        Channels channels,
        Boards.MatchRenderer view,
        Meters meters,
        Clocks clocks,
        RandomGenerator random) {}
