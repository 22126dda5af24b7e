package tictactoe.feature.reminder;

import java.util.Optional;
import tictactoe.match.MatchView;
import tictactoe.match.Matches;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.outbox.Notice;
import tictactoe.platform.outbox.NoticeKind;
import tictactoe.policy.Theme;

/** Calls back the player of one turn. */
public record ReminderNotice(Matches matches) implements NoticeKind {
    @Override
    public String id() {
        return Notice.REMINDER;
    }

    @Override
    public Optional<MessageBody> body(Notice notice, Theme theme) {
        return matches.find(notice.venue().channel(), notice.subject())
                .map(match -> MatchView.reminder(match, notice.number(), theme.words()));
    }
}
