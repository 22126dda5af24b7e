package tictactoe.discord.reply;

import java.time.Clock;
import java.util.function.Supplier;
import net.dv8tion.jda.api.JDA;
import tictactoe.discord.view.Looks;
import tictactoe.service.Lanes;
import tictactoe.service.Meters;
import tictactoe.service.Tables;

/** Everything that writes to Discord. It needs no use case, so those can be given its painter. */
public record Replies(Looks looks, Calls calls, ChannelRoute channelRoute, Painter painter, Meters meters) {
    public static Replies over(Supplier<JDA> jda, Looks looks, Tables tables, Lanes lanes, Meters meters, Clock clock) {
        Calls calls = new Calls(meters);
        ChannelRoute channelRoute = new ChannelRoute(calls);
        Editor editor = new Editor(jda, calls, channelRoute, clock);
        return new Replies(looks, calls, channelRoute, new Painter(editor, looks, tables, lanes, clock), meters);
    }
}
