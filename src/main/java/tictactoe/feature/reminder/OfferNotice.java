package tictactoe.feature.reminder;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tictactoe.game.Match;
import tictactoe.game.Seats;
import tictactoe.match.MatchView;
import tictactoe.match.Matches;
import tictactoe.match.Players;
import tictactoe.platform.discord.Markup;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.outbox.Notice;
import tictactoe.platform.outbox.NoticeKind;
import tictactoe.policy.MemberStore;
import tictactoe.policy.Theme;
import tictactoe.policy.Themes;
import tictactoe.rules.Mark;
import tictactoe.text.Words;

/** Tells of one side's offer of a rematch. Its subject is the match, and its number the version that made the offer. */
record OfferNotice(Mark asker, Matches matches, Themes themes, MemberStore members) implements NoticeKind {
    static final List<String> KINDS =
            Stream.of(Mark.values()).map(OfferNotice::kind).toList();

    static String kind(Mark asker) {
        return "rematch-by-" + asker.id();
    }

    @Override
    public String id() {
        return kind(asker);
    }

    @Override
    public boolean isWanted(Notice notice) {
        return find(notice).filter(match -> !toTell(match).isEmpty()).isPresent();
    }

    @Override
    public Optional<MessageBody> body(Notice notice) {
        return find(notice).map(match -> body(match, themes.of(notice.venue())));
    }

    private MessageBody body(Match match, Theme theme) {
        Words words = theme.words();
        Players players = new Players(match.game().orElseThrow().seats(), theme);
        Map<String, String> values = Map.of(
                "player", players.name(asker.opponent()),
                "opponent", players.name(asker),
                "when", Markup.relative(match.stage().deadline()));
        return MessageBody.of(words.say("board.offered", values) + "\n" + words.say("board.rematch-expires", values)
                        + " " + MatchView.link(match, words))
                .pinging(toTell(match))
                .naming(match.members());
    }

    private List<Long> toTell(Match match) {
        Seats seats = match.game().orElseThrow().seats();
        return seats.memberAt(asker.opponent()).stream()
                .filter(member ->
                        !seats.hasErased() && members.preferences(member).wantsReminders())
                .toList();
    }

    /** Another process may have erased one of its players. */
    private Optional<Match> find(Notice notice) {
        return matches.refresh(notice.venue().channel(), notice.subject());
    }
}
