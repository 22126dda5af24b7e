package tictactoe.feature.tournament;

import java.util.Optional;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.outbox.Notice;
import tictactoe.platform.outbox.NoticeKind;
import tictactoe.policy.Theme;

/** Names a tournament's winners. */
public record PodiumNotice(TournamentStore tournaments) implements NoticeKind {
    @Override
    public String id() {
        return Notice.PODIUM;
    }

    @Override
    public Optional<MessageBody> body(Notice notice, Theme theme) {
        return tournaments
                .find(notice.subject())
                .map(found -> new TournamentView(found, theme.words()).podium(tournaments.scoreboard(found)));
    }
}
