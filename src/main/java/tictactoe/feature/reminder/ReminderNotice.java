package tictactoe.feature.reminder;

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

/** Calls back the player of one turn. */
record ReminderNotice(Matches matches, Themes themes) implements NoticeKind {
    /** Its subject is a match, and its number the turn. */
    static final String KIND = "reminder";

    @Override
    public String id() {
        return KIND;
    }

    @Override
    public Optional<MessageBody> body(Notice notice) {
        return matches.find(notice.venue().channel(), notice.subject())
                .map(match -> body(match, notice.number(), themes.forVenue(notice.venue())));
    }

    /** Between members no move is taken back, so the turn gives the side. */
    private static MessageBody body(Match match, int turn, Words words) {
        Optional<Long> player = match.game().flatMap(game -> game.seats().memberAt(Mark.atPly(turn)));
        Map<String, String> values = Map.of(
                "player",
                player.map(Markup::member).orElse(""),
                "when",
                Markup.relative(match.stage().deadline()));
        return MessageBody.of(words.say("board.reminder", values) + " " + MatchView.link(match, words))
                .pinging(player.stream().toList());
    }
}
