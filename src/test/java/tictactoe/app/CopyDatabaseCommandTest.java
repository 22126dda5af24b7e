package tictactoe.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class CopyDatabaseCommandTest {
    @ParameterizedTest
    @CsvSource({
        "jdbc:sqlite:bot.db postgres://bot:s3cret@localhost/games, takes one URL",
        "--to postgres://bot:s3cret@localhost/games, takes one URL",
        "--to=postgres://bot:s3cret@localhost/games, Missing required parameter"
    })
    void misplacedArgumentsAreRefusedWithoutQuotingThem(String arguments, String advice) {
        StringWriter errors = new StringWriter();
        CopyDatabaseCommand command = new CopyDatabaseCommand(() -> {
            throw new AssertionError("the copy began");
        });

        int status = new CommandLine(command).setErr(new PrintWriter(errors)).execute(arguments.split(" "));

        assertThat(status).isNotZero();
        assertThat(errors.toString()).contains(advice).doesNotContain("s3cret");
    }
}
