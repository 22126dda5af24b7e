package tictactoe.platform.outbox;

import java.util.Optional;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.outbox.OutboxStore.Urgency;

/** One kind of stored message that is not a match's. */
public interface NoticeKind {
    /** As in {@link Notice#kind}. */
    String id();

    /** Empty if its subject is gone. */
    Optional<MessageBody> body(Notice notice);

    default Urgency urgency() {
        return Urgency.AWAITED;
    }

    /** One that is not ready stays due. */
    default boolean isReady(Notice notice) {
        return true;
    }

    /** One that is no longer wanted is not posted. */
    default boolean isWanted(Notice notice) {
        return true;
    }

    default void report(Notice notice, Subject.Report report) {}

    default void posted(Notice notice) {}
}
