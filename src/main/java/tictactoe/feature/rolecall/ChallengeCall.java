package tictactoe.feature.rolecall;

import java.time.Instant;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import tictactoe.game.Match;
import tictactoe.match.CommitPart;
import tictactoe.match.Matches;
import tictactoe.platform.outbox.Notice;
import tictactoe.text.Words;

/** An open challenge. The subject of its call is the match. */
record ChallengeCall(Matches matches) implements Occasion, CommitPart {
    @Override
    public boolean concerns(Match match) {
        return match.version() == 0
                && match.venue().isJoinedGuild()
                && match.challenge()
                        .filter(challenge -> challenge.target().isEmpty())
                        .isPresent();
    }

    @Override
    public Optional<Match> onCommit(Handle handle, Match match, Instant now) {
        // A cut puts a challenge's deadline off, so the match itself is asked whether it still waits.
        new RoleCallRows(handle, now).add(kind(), match.id(), match.venue(), Instant.MAX);
        return Optional.of(match);
    }

    @Override
    public String kind() {
        return "challenge-call";
    }

    @Override
    public Optional<Long> message(Notice call) {
        return matches.find(call.venue().channel(), call.subject())
                .filter(match -> match.isLive() && match.challenge().isPresent())
                .map(Match::message);
    }

    @Override
    public String text(Words words) {
        return words.say("players.challenge");
    }

    @Override
    public String linkText(Words words) {
        return words.say("board.link");
    }
}
