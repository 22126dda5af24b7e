package tictactoe.feature.level;

import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tictactoe.common.Request;
import tictactoe.common.Result;
import tictactoe.game.Match;
import tictactoe.lineup.Level;
import tictactoe.lineup.Rung;
import tictactoe.match.Matches;
import tictactoe.match.Seating;
import tictactoe.platform.db.StoreException;
import tictactoe.policy.MemberStore;
import tictactoe.policy.Settings;
import tictactoe.rules.Variant;

/** Whom each member plays on each guild: the rung that they have moved to on a board, or else that of their level. */
public record Difficulty(MemberStore members, Settings settings, Matches matches) {
    private static final Logger LOG = LoggerFactory.getLogger(Difficulty.class);

    Level levelOf(Request request) {
        return members.level(request.guild(), request.member())
                .orElseGet(() -> settings.of(request.guild()).difficulty());
    }

    public Rung on(Variant board, Request request) {
        return members.rung(request.guild(), request.member(), board)
                .orElseGet(() -> Rung.of(settings.of(request.guild()).difficulty(), board));
    }

    /** The member's rung on a match's board, if they have chosen it since that was opened. */
    public Optional<Rung> chosenSince(Match match, Request request) {
        return members.rungSetAfter(
                request.guild(), request.member(), match.stage().variant(), match.id());
    }

    /** Makes the rung of a game that has just been stored the member's own on its board. */
    public void moveTo(Rung rung, Request request) {
        try {
            members.setRung(request.guild(), request.member(), rung, request.id());
        } catch (StoreException down) {
            LOG.debug("A rung went unsaved, since its game is stored and must be shown");
        }
    }

    /** Sets the level on every board, and gives the member's game against the bot in this channel if it now plays at that level. */
    public Optional<Match> choose(Request request, Level level) {
        members.setLevel(request.guild(), request.member(), level, request.id());
        return Seating.in(request, matches, settings)
                .botGameOf(request.member())
                .flatMap(match -> matches.changeGame(
                                request.channel(), match.id(), (game, timing) -> Result.of(game.withLevel(level)))
                        .ifDone());
    }
}
