package tictactoe.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tictactoe.e2e.Scenes.assertOver;
import static tictactoe.e2e.Scenes.beat;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.stats;
import static tictactoe.standin.Patience.eventually;

import java.time.Duration;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;

class ForgetTest extends HostFixture {
    @Test
    void aMemberWhoIsForgottenInPlayLeavesTheBoardAndTheRecords() {
        var games = builder().onResult(results::add).build();
        connect(games, UnaryOperator.identity())
                .updateCommands()
                .addCommands(games.commands())
                .complete();
        beat(ada, bo, channel);
        var game = duel(ada, bo, channel, 1, 5);

        games.forget(ada.id());

        eventually(() -> assertOver(game));
        assertThat(stats(ada, channel)).contains("No finished games");
        eventually(() -> assertThat(results)
                .hasSize(2)
                .last()
                .extracting(GameResult::playerIds)
                .isEqualTo(List.of(bo.id())));
    }

    @Test
    void withNoConnectionTheBoardIsRepaintedAtTheNextHoweverLate() throws Exception {
        host(builder());
        var game = duel(ada, bo, channel, 1, 5);
        stopHost();

        try (var games = builder().build()) {
            games.forget(ada.id());
        }

        assertThat(stored("x_member", Long.class)).isEmpty();
        assertThat(stored("failing_since", Long.class)).isEmpty();
        clock.advance(Duration.ofDays(3));
        host(builder());
        eventually(() -> assertOver(game));
        assertThat(game.text()).doesNotContain(ada.mention());
    }

    @Test
    void whatIsNoMembersIdIsRefused() {
        var games = open(builder());
        assertThatThrownBy(() -> games.forget(0)).isExactlyInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aFailureIsOneOfTheJdksExceptions() {
        var games = open(builder());
        Jdbi.create(url()).useHandle(handle -> handle.execute("DROP TABLE member_levels"));

        assertThatThrownBy(() -> games.forget(ada.id()))
                .isExactlyInstanceOf(IllegalStateException.class)
                .hasMessageContaining("member_levels");
        games.close();
        assertThatThrownBy(() -> games.forget(ada.id()))
                .isExactlyInstanceOf(IllegalStateException.class)
                .hasMessageContaining("closed");
    }
}
