package tictactoe.feature.level;

import java.util.Optional;
import tictactoe.common.Request;
import tictactoe.common.Result;
import tictactoe.game.Match;
import tictactoe.lineup.Level;
import tictactoe.match.Matches;
import tictactoe.match.Seating;
import tictactoe.policy.MemberStore;
import tictactoe.policy.Settings;

/** Each member's level on each guild. */
public final class Difficulty {
    private final MemberStore members;
    private final Settings settings;
    private final Matches matches;

    public Difficulty(MemberStore members, Settings settings, Matches matches) {
        this.members = members;
        this.settings = settings;
        this.matches = matches;
    }

    public Level of(Request request) {
        return members.level(request.guild(), request.member())
                .orElseGet(() -> settings.of(request.guild()).difficulty());
    }

    /** Sets the level, and gives the member's game against the bot in this channel if it now plays at that level. */
    public Optional<Match> choose(Request request, Level level) {
        members.setLevel(request.guild(), request.member(), level, request.id());
        return Seating.in(request, matches, settings)
                .botGameOf(request.member())
                .flatMap(match -> matches.changeGame(
                                request.channel(), match.id(), (game, timing) -> Result.of(game.withLevel(level)))
                        .ifDone());
    }
}
