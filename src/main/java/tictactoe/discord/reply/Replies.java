package tictactoe.discord.reply;

import java.time.Clock;
import java.util.function.Supplier;
import net.dv8tion.jda.api.JDA;
import tictactoe.discord.dispatch.Themes;
import tictactoe.runtime.Lanes;
import tictactoe.runtime.Meters;
import tictactoe.service.play.Matches;

/** Everything that writes to Discord. It needs no use case, so those can be given its painter. */
public record Replies(Themes themes, Calls calls, ChannelRoute channelRoute, Painter painter, Meters meters) {
    public static Replies over(
            Supplier<JDA> jda, Themes themes, Matches matches, Lanes lanes, Meters meters, Clock clock) {
        Calls calls = new Calls(meters);
        ChannelRoute channelRoute = new ChannelRoute(calls);
        Editor editor = new Editor(jda, calls, channelRoute, clock);
        return new Replies(themes, calls, channelRoute, new Painter(editor, themes, matches, lanes, clock), meters);
    }
}
