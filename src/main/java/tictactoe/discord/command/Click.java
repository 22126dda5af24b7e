package tictactoe.discord.command;

import tictactoe.discord.reply.Exchange;
import tictactoe.discord.view.ButtonId;

/** What a button does. It runs on the channel's lane, and must answer the exchange. */
@FunctionalInterface
public interface Click {
    void run(Exchange exchange, ButtonId button);
}
