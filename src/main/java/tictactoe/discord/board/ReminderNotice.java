package tictactoe.discord.board;

import java.util.Optional;
import tictactoe.discord.view.MatchView;
import tictactoe.discord.view.MessageBody;
import tictactoe.discord.view.Theme;
import tictactoe.service.play.Matches;
import tictactoe.service.store.Notice;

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
