package tictactoe.feature.rolecall;

import java.util.Optional;
import tictactoe.platform.outbox.Notice;
import tictactoe.platform.outbox.NoticeStore;
import tictactoe.text.Words;

/** A new tournament. The subject of its call is the notice that shows it, so the standings can change without it. */
record TournamentCall(NoticeStore notices) implements Occasion {
    static final String KIND = "tournament-call";

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public Optional<Long> message(Notice call) {
        return notices.find(call.subject()).map(Notice::message);
    }

    @Override
    public String text(Words words) {
        return words.say("players.tournament");
    }

    @Override
    public String linkText(Words words) {
        return words.say("tournament.link");
    }
}
