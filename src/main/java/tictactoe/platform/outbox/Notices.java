package tictactoe.platform.outbox;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import tictactoe.platform.db.Due;
import tictactoe.platform.discord.PendingInteraction;
import tictactoe.platform.discord.Speech;
import tictactoe.platform.outbox.OutboxStore.Urgency;

/** Notices, as the outbox's subjects. Every call belongs on the channel's lane. */
public record Notices(Outbox outbox, NoticeStore store, Speech speech, List<NoticeKind> kinds) {
    /** Answers with the notice's message. */
    public void post(PendingInteraction interaction, Notice notice) {
        interaction.answerThrough(caller -> outbox.reply(caller, subject(notice).orElseThrow()));
    }

    /** A click shows which message is the notice's. */
    public void seen(Notice notice, long message) {
        subject(notice).ifPresent(subject -> outbox.seen(subject, message));
    }

    /** The notice of a row that the sweep found, if it is one and can be drawn. */
    public Optional<Subject> find(Due due) {
        return store.find(due.id()).flatMap(this::subject);
    }

    public Set<String> unawaitedKinds() {
        return kinds.stream()
                .filter(kind -> kind.urgency() == Urgency.UNAWAITED)
                .map(NoticeKind::id)
                .collect(Collectors.toSet());
    }

    private Optional<Subject> subject(Notice notice) {
        return kinds.stream()
                .filter(kind -> kind.id().equals(notice.kind()) && kind.isReady(notice))
                .findFirst()
                .map(kind -> new NoticeMessage(this, kind, notice));
    }
}
