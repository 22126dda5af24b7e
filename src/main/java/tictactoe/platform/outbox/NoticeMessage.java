package tictactoe.platform.outbox;

import java.time.Instant;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tictactoe.platform.db.StoreException;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.outbox.OutboxStore.Book;
import tictactoe.platform.outbox.OutboxStore.Urgency;

/** One version of a notice, as a message. */
record NoticeMessage(Notices notices, NoticeKind rules, Notice notice) implements Subject {
    private static final Logger LOG = LoggerFactory.getLogger(NoticeMessage.class);

    @Override
    public Address address() {
        return new Address(Book.NOTICES, notice.id(), notice.version(), notice.venue(), notice.message(), false);
    }

    @Override
    public String kind() {
        return notice.kind();
    }

    @Override
    public Urgency urgency() {
        return rules.urgency();
    }

    @Override
    public boolean isWorthPosting(Instant now) {
        return !notice.retracted() && now.isBefore(notice.worthUntil()) && rules.isWanted(notice);
    }

    @Override
    public MessageBody draw() {

        try {
            MessageBody body = rules.body(notice).orElseGet(this::apology);
            // A retracted one is posted only to learn the id of a message that may have been made.
            return notice.retracted() ? body.pinging(List.of()) : body;
        } catch (StoreException outage) {
            throw outage;
        } catch (RuntimeException fault) {
            LOG.error("The {} of {} met a fault in the bot", notice.kind(), notice.subject(), fault);
            return apology();
        }
    }

    @Override
    public Subject latest() {
        return new NoticeMessage(
                notices, rules, notices.store().find(notice.id()).orElse(notice));
    }

    @Override
    public void report(Report report) {
        rules.report(notice, report);
    }

    @Override
    public void postedIn(long message) {
        rules.posted(notice);
    }

    @Override
    public boolean isRetracted() {
        return notice.retracted();
    }

    private MessageBody apology() {
        return MessageBody.of(notices.speech().forVenue(notice.venue()).say("board.fault"));
    }
}
