package tictactoe.feature.reminder;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tictactoe.game.Ending;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.match.MatchView;
import tictactoe.match.Matches;
import tictactoe.platform.discord.Channels;
import tictactoe.platform.discord.Markup;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.outbox.Notice;
import tictactoe.platform.outbox.NoticeKind;
import tictactoe.policy.MemberStore;
import tictactoe.policy.Theme;
import tictactoe.policy.Themes;
import tictactoe.rules.Mark;

/** Tells of a slow game's end. Its subject is the match. */
record EndNotice(Matches matches, Themes themes, MemberStore members, Channels channels) implements NoticeKind {
    static final String KIND = "ended";

    /** The side whose own click ended the game. Nobody is there to see time run out, or a game called off. */
    static Optional<Mark> witness(Game game) {
        Ending ending = game.ending().orElseThrow();
        if (ending.cause() == Ending.Cause.RESIGNED || ending.cause() == Ending.Cause.ABORTED) {
            return Optional.of(ending.side());
        }
        return game.position().endsTheGame()
                ? Optional.of(game.position().turn().opponent())
                : Optional.empty();
    }

    @Override
    public String id() {
        return KIND;
    }

    /** No turn's end limits this one, so where the bot may not post it would be refused for days. */
    @Override
    public boolean isWanted(Notice notice) {
        return !channels.barsBot(notice.venue().channel())
                && find(notice).filter(match -> !toTell(match).isEmpty()).isPresent();
    }

    @Override
    public Optional<MessageBody> body(Notice notice) {
        return find(notice).map(match -> body(match, themes.of(notice.venue())));
    }

    private MessageBody body(Match match, Theme theme) {
        List<Long> told = toTell(match);
        String call = told.isEmpty()
                ? ""
                : theme.words().say("board.ended", Map.of("player", Markup.list(told, Markup::member))) + "\n";
        return MessageBody.of(call + MatchView.outcome(match, theme) + " " + MatchView.link(match, theme.words()))
                .pinging(told)
                .naming(match.members());
    }

    private List<Long> toTell(Match match) {
        Game game = match.game().orElseThrow();
        Optional<Mark> witness = witness(game);
        return Stream.of(Mark.values())
                .filter(side -> !witness.equals(Optional.of(side)))
                .flatMap(side -> game.seats().memberAt(side).stream())
                .filter(member -> members.preferences(member).wantsReminders())
                .toList();
    }

    /** Another process may have ended the game, or erased one of its players. */
    private Optional<Match> find(Notice notice) {
        return matches.refresh(notice.venue().channel(), notice.subject());
    }
}
