package tictactoe.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import tictactoe.common.Venue;
import tictactoe.game.Fixtures;
import tictactoe.game.Match;

/** Somebody waits for a board, a reminder or standings. Nobody waits for a daily post, but each must come. */
class DailyBurstTest extends ScriptedCase {
    private static final int GUILDS = 2500;
    private static final long LATEST_MILLIS = 10_000;

    @Test
    void thousandsOfDailyPostsHoldUpNothingAndAllCome() {
        open(Fixtures.START);
        world.millisBetweenSweeps = 500;
        Message board = remindingDuel();
        long reminderDue = board.versions.get(board.versions.size() - 1).at() + 30_000;
        Message standings = tournament();
        loseTheTokens();
        Instant burst = time.instant();
        makeEveryPostDue();

        time.runFor(Duration.ofSeconds(15));
        new Entrants(world).press(Fixtures.CAROL, standings, Action.JOIN);
        time.runFor(Duration.ofMillis(LATEST_MILLIS));
        assertThat(standings.text()).as("the standings").contains("<@" + Fixtures.CAROL + ">");

        runUntil(Instant.ofEpochMilli(reminderDue + LATEST_MILLIS));
        assertThat(saying(ReminderInvariants.WORDS)).as("the reminder").hasSize(1);

        // The restart has moved the deadline, which is put right only when the old one passes.
        runUntil(match().stage().deadline().plusSeconds(2));
        runUntil(match().stage().deadline().plusMillis(LATEST_MILLIS));
        assertThat(world.matchIn(board.body()).map(Match::isLive))
                .as("the board is live")
                .contains(false);

        runUntil(burst.plus(Duration.ofMinutes(10)));
        List<Message> posts = saying(DailyPostInvariants.WORDS);
        assertThat(posts.size()).as("posts").isEqualTo(GUILDS);
        assertThat(posts.stream().map(post -> post.channel).distinct().count())
                .as("channels")
                .isEqualTo(GUILDS);

        time.runFor(Duration.ofMinutes(3));
        assertThat(saying(DailyPostInvariants.WORDS).size())
                .as("posts in the end")
                .isEqualTo(GUILDS);
        assertThat(posts.stream()
                        .filter(post -> post.text().contains("<@") && post.versions.size() > 1)
                        .count())
                .as("posts whose solvers an edit has made readable")
                .isEqualTo(GUILDS / 2);
        assertThat(errors.drain()).isEmpty();
    }

    /** Every other one names a solver, and every fifth meets a 429 at first. */
    private void makeEveryPostDue() {
        Set<Long> toBeLimited = new HashSet<>();
        for (int guild = 1; guild <= GUILDS; guild++) {
            Venue venue = Venues.inGuild(guild);
            new Moderator(world).hasDailyPostIn(venue, guild % 2 == 0);
            if (guild % 5 == 0) {
                toBeLimited.add(venue.channel());
            }
        }
        world.network.usualFate = request -> toBeLimited.remove(request.channel) ? Fate.LIMITED : Fate.LANDS;
    }

    private void runUntil(Instant moment) {
        if (moment.isAfter(time.instant())) {
            time.runFor(Duration.between(time.instant(), moment));
        }
    }
}
