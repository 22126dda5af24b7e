package tictactoe.feature.tournament;

import java.util.Optional;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.outbox.Notice;
import tictactoe.platform.outbox.NoticeKind;
import tictactoe.policy.Themes;
import tictactoe.text.CommandNames;

/** Names a tournament's winners. */
record PodiumNotice(TournamentStore tournaments, SignUpStore signUps, Themes themes, CommandNames names)
        implements NoticeKind {
    /** Its subject is a tournament. */
    static final String KIND = "podium";

    @Override
    public String id() {
        return KIND;
    }

    @Override
    public Optional<MessageBody> body(Notice notice) {
        return tournaments
                .find(notice.subject())
                .map(found -> new TournamentView(found, themes.forVenue(notice.venue()))
                        .podium(
                                tournaments.scoreboard(found),
                                names.offers(CommandNames.MAIN),
                                names.offers(TournamentCommand.NAME) && !signUps.hasRepeated(found.id())));
    }
}
