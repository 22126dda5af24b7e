package tictactoe.game;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.CHALLENGE_TIME;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.VENUE;
import static tictactoe.game.Fixtures.againstBot;
import static tictactoe.game.Fixtures.challengeTo;
import static tictactoe.game.Fixtures.done;
import static tictactoe.game.Fixtures.duel;
import static tictactoe.game.Fixtures.matchOf;
import static tictactoe.game.Fixtures.timingAt;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.dv8tion.jda.api.utils.TimeUtil;
import org.junit.jupiter.api.Test;
import tictactoe.common.Venue;
import tictactoe.lineup.Level;
import tictactoe.rules.Mark;
import tictactoe.rules.Variant;

class TermsTest {
    private static final Terms FRIENDLY_DAY = new Terms(Optional.of(Duration.ofDays(1)), false, Optional.of(1L));

    @Test
    void onlyAGameBetweenMembersOnAJoinedGuildMayBeRatedAndOnlyIfThatWasWanted() {
        assertThat(matchOf(1, duel()).isRated()).isTrue();
        assertThat(matchOf(1, challengeTo(Optional.empty())).isRated()).isTrue();
        assertThat(List.of(
                        matchOf(1, duel()).on(FRIENDLY_DAY),
                        matchOf(1, againstBot(Level.EASY)),
                        Match.open(1, new Venue(20, Venue.NO_GUILD, true, "en-US"), START, duel()),
                        Match.open(1, new Venue(20, 9, false, "en-US"), START, duel())))
                .noneMatch(Match::isRated);
    }

    @Test
    void anAccountInEitherSeatMustBeSevenDaysOldWhenTheMatchOpens() {
        Random random = new Random(1);
        for (int round = 0; round < 100; round++) {
            Instant made =
                    START.plusMillis(random.nextLong(Duration.ofDays(20 * 365).toMillis()));
            long member = TimeUtil.getDiscordTimestamp(made.toEpochMilli()) + random.nextInt(1 << 22);
            Instant oldEnough = made.plus(Duration.ofDays(7));
            Challenge sent =
                    Challenge.send(member, Mark.atPly(round), Optional.empty(), Variant.CLASSIC, timingAt(made));
            for (Stage stage :
                    List.of(sent, challengeTo(Optional.of(member)), done(sent.accept(BOB, timingAt(made))))) {
                assertThat(Match.open(1, VENUE, oldEnough.minusMillis(1), stage).isRated())
                        .isFalse();
                assertThat(Match.open(1, VENUE, oldEnough, stage).isRated()).isTrue();
            }
        }
    }

    @Test
    void aChosenClockReplacesTheTimeForAMoveAndCanOnlyLengthenAChallenge() {
        Duration day = Duration.ofDays(1);
        Duration minute = Duration.ofMinutes(1);

        assertThat(timingAt(START).under(FRIENDLY_DAY)).isEqualTo(new Timing(START, day, day, true));
        assertThat(timingAt(START).under(new Terms(Optional.of(minute), true, Optional.empty())))
                .isEqualTo(new Timing(START, minute, CHALLENGE_TIME, true));
        assertThat(timingAt(START).under(Terms.USUAL)).isEqualTo(timingAt(START));
    }

    @Test
    void theNextGameKeepsItsTermsWithinTheLongestClockAndOutsideAnyTournament() {
        Optional<Duration> hour = Optional.of(Duration.ofHours(1));
        assertThat(FRIENDLY_DAY.again(hour)).isEqualTo(new Terms(hour, false, Optional.empty()));
        assertThat(FRIENDLY_DAY.again(Optional.empty()).clock()).isEqualTo(FRIENDLY_DAY.clock());
        assertThat(Terms.USUAL.again(hour)).isEqualTo(Terms.USUAL);
    }
}
