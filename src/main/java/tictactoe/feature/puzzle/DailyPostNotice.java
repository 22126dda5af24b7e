package tictactoe.feature.puzzle;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import tictactoe.common.Venue;
import tictactoe.platform.db.Due;
import tictactoe.platform.discord.Channels;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.outbox.Notice;
import tictactoe.platform.outbox.NoticeKind;
import tictactoe.platform.outbox.OutboxStore.Urgency;
import tictactoe.platform.outbox.Subject;
import tictactoe.policy.Themes;
import tictactoe.text.CommandNames;

/** A day's puzzle, in the channel that a moderator chose. */
record DailyPostNotice(Puzzles puzzles, DailyPostStore store, Themes themes, Channels channels, CommandNames names)
        implements NoticeKind {
    /** Its subject is a channel, and its number the day. */
    static final String KIND = "puzzle";

    /** For a guild that the sweep found. Its post waits for the puzzle. */
    void visit(Due due) {
        LocalDate today = puzzles.today();
        puzzles.ifReady(today).ifPresent(puzzle -> store.post(due.id(), today));
    }

    @Override
    public String id() {
        return KIND;
    }

    @Override
    public Optional<MessageBody> body(Notice notice) {
        Venue venue = notice.venue();
        return puzzles.ifReady(dayOf(notice))
                .map(puzzle ->
                        new PuzzleView(themes.of(venue)).post(store.dailyPost(venue.guild(), dayOf(notice)), puzzle))
                .map(body -> channels.mayBeThread(venue.channel()) ? body.naming(List.of()) : body);
    }

    @Override
    public Urgency urgency() {
        return Urgency.UNAWAITED;
    }

    @Override
    public boolean isReady(Notice notice) {
        return puzzles.ifReady(dayOf(notice)).isPresent();
    }

    @Override
    public boolean isWanted(Notice notice) {
        return names.offers(PuzzleCommand.NAME)
                && store.channel(notice.venue().guild())
                        .equals(Optional.of(notice.venue().channel()));
    }

    @Override
    public void report(Notice notice, Subject.Report report) {
        if (report == Subject.Report.REFUSED) {
            store.setRefused(notice.venue(), true);
        } else if (report == Subject.Report.CHANNEL_GONE && isWanted(notice)) {
            store.stopPosting(notice.venue().guild());
        }
    }

    @Override
    public void posted(Notice notice) {
        store.setRefused(notice.venue(), false);
    }

    private static LocalDate dayOf(Notice post) {
        return LocalDate.ofEpochDay(post.number());
    }
}
