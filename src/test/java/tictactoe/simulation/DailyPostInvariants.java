package tictactoe.simulation;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import tictactoe.feature.puzzle.PuzzleCalendar;
import tictactoe.platform.discord.Input;
import tictactoe.simulation.Debts.Debt;
import tictactoe.simulation.Stored.NoticeRow;

/** What must hold of the daily puzzle's post, in each channel and on each day. */
record DailyPostInvariants(World world) {
    static final String WORDS = "Daily puzzle · ";

    void check() {
        LocalDate today = PuzzleCalendar.dayOf(world.time.instant());
        List<NoticeRow> rows = world.stored.notices("puzzle");
        world.dailySince.forEach((channel, since) -> PuzzleCalendar.dayOf(Instant.ofEpochMilli(since))
                .datesUntil(today.plusDays(1))
                .forEach(day -> itWasPostedOnce(debt(channel, since, day, rows), day)));
    }

    private Debt debt(long channel, long since, LocalDate day, List<NoticeRow> rows) {
        return new Debt(
                channel,
                rows.stream()
                        .filter(row -> row.channel() == channel && row.number() == day.toEpochDay())
                        .map(NoticeRow::id)
                        .toList(),
                Math.max(since, PuzzleCalendar.endOf(day.minusDays(1)).toEpochMilli()),
                PuzzleCalendar.endOf(day).toEpochMilli(),
                world.network.where(request -> request.isPost()
                        && request.channel == channel
                        && Bodies.text(request.body).contains(WORDS + day)));
    }

    private void itWasPostedOnce(Debt debt, LocalDate day) {
        Debts debts = new Debts(world);
        List<Message> posts = world.discord.publicSaying(WORDS + day).stream()
                .filter(message -> message.channel == debt.channel())
                .toList();
        for (int next = 1; next < posts.size(); next++) {
            world.verdict.require(wasAskedAnew(debt, posts.get(next)), "no day is posted twice", day, debt);
        }
        // A daily post that has not been begun waits for a minute after Discord has been failing.
        long patience = Debts.PATIENCE_MILLIS + (debts.doubtSince(debt).isPresent() ? 0 : Debts.LONGEST_RETRY_MILLIS);
        world.verdict.require(
                !posts.isEmpty() || !debts.couldHavePosted(debt, patience),
                "a daily post that is owed is posted",
                day,
                debt);
    }

    /** A moderator may have a day posted anew, once its first post has been given up with its fate unknown. */
    private boolean wasAskedAnew(Debt debt, Message again) {
        long since = new Debts(world).doubtSince(debt).orElse(again.madeAt());
        return again.madeAt() >= since + Debts.NONCE_MILLIS
                && world.discord.interactions.values().stream()
                        .anyMatch(asked -> asked.input instanceof Input.Typed typed
                                && typed.options().subcommand().equals("puzzle")
                                && asked.venue.channel() == debt.channel()
                                && asked.madeAt > since
                                && asked.madeAt <= again.madeAt());
    }
}
