package tictactoe.discord.board;

import java.util.Optional;
import tictactoe.discord.view.MessageBody;
import tictactoe.discord.view.Theme;
import tictactoe.discord.view.TournamentView;
import tictactoe.service.store.Notice;
import tictactoe.service.store.TournamentStore;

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
