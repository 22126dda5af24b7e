package tictactoe.feature;

import java.time.Clock;
import java.util.random.RandomGenerator;
import tictactoe.match.Boards;
import tictactoe.match.BotPlayer;
import tictactoe.match.MatchClock;
import tictactoe.match.Matches;
import tictactoe.match.Searches;
import tictactoe.platform.clock.Uptime;
import tictactoe.platform.db.Database;
import tictactoe.platform.discord.Channels;
import tictactoe.platform.outbox.Notices;
import tictactoe.policy.MemberStore;
import tictactoe.policy.Settings;
import tictactoe.policy.StartLimits;
import tictactoe.policy.Themes;
import tictactoe.text.CommandNames;
import tictactoe.text.Languages;

/** What every feature is given to work with. */
public record Core(
        Database database,
        Clock clock,
        Uptime uptime,
        RandomGenerator random,
        Languages languages,
        Channels channels,
        Settings settings,
        MemberStore members,
        StartLimits limits,
        Themes themes,
        Matches matches,
        MatchClock matchClock,
        BotPlayer bot,
        Searches searches,
        Boards boards,
        Notices notices,
        Erasure erasure) {
    public CommandNames commandNames() {
        return languages.commandNames();
    }
}
