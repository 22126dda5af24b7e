package tictactoe.platform.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PostgresUrlTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "bot:hunter2@127.0.0.1:5432/bot",
                "127.0.0.1?password=hunter2",
                "127.0.0.1/bot/?password=hunter2",
                "127.0.0.1/bot&password=hunter2",
                "127.0.0.1/bot;password=hunter2",
                "127.0.0.1/bot?user=bot;password=hunter2",
                "127.0.0.1/bot?user=bot?password=hunter2",
                "127.0.0.1/bot?user=bot&password=hunter2%"
            })
    void aMisshapenUrlGetsTheRightShapeAndIsNotQuoted(String rest) {
        assertThatThrownBy(() -> Dialect.of("jdbc:postgresql://" + rest))
                .hasMessageContaining("database-url must look like")
                .hasMessageNotContaining("hunter2")
                .hasNoCause();
    }

    @ParameterizedTest
    @ValueSource(strings = {"db/bot", "127.0.0.1:5432/tic-tac-toe", "[::1]:5432/bot", "one:5432,two:5433/bot"})
    void aDatabaseIsNamedWithoutItsPassword(String place) {
        assertThat(Dialect.of("jdbc:postgresql://" + place + "?password=hunter2&sslpassword=a@b")
                        .name())
                .isEqualTo("jdbc:postgresql://" + place);
    }
}
