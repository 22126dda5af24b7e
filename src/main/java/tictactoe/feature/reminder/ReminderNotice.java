package tictactoe.feature.reminder;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import tictactoe.game.Match;
import tictactoe.match.MatchView;
import tictactoe.match.Matches;
import tictactoe.platform.discord.Markup;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.outbox.Notice;
import tictactoe.platform.outbox.NoticeKind;
import tictactoe.policy.Themes;
import tictactoe.rules.Mark;
import tictactoe.text.Words;

/** Calls back the player of one turn. Its subject is a match, and its number the turn. */
record ReminderNotice(String id, Matches matches, Themes themes) implements NoticeKind {
    static final String FIRST = "reminder";
    static final String LAST_CALL = "last-call";
    static final List<String> KINDS = List.of(FIRST, LAST_CALL);

    @Override
    public Optional<MessageBody> body(Notice notice) {
        return matches.find(notice.venue().channel(), notice.subject())
                .map(match -> body(match, notice.number(), themes.forVenue(notice.venue())));
    }

    /** Between members no move is taken back, so the turn gives the side. */
    private MessageBody body(Match match, int turn, Words words) {
        Optional<Long> player = match.game().flatMap(game -> game.seats().memberAt(Mark.atPly(turn)));
        Map<String, String> values = Map.of(
                "player",
                player.map(Markup::member).orElse(""),
                "when",
                Markup.relative(match.stage().deadline()));
        return MessageBody.of(words.say("board." + id, values) + " " + MatchView.link(match, words))
                .pinging(player.stream().toList());
    }
}
