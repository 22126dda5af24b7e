package tictactoe.wiring;

import java.util.random.RandomGenerator;
import tictactoe.discord.board.Boards;
import tictactoe.discord.delivery.Transport;
import tictactoe.discord.dispatch.Channels;
import tictactoe.runtime.Clocks;
import tictactoe.runtime.Lanes;
import tictactoe.runtime.Meters;
import tictactoe.service.play.Searches;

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
