package tictactoe.platform.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StatementCacheTest {
    private Database database;

    @BeforeEach
    void open(@TempDir Path folder) {
        database = Database.open("jdbc:sqlite:" + folder.resolve("bot.db"), Clock.systemUTC());
        database.update(handle -> handle.execute("CREATE TABLE numbers (n INTEGER PRIMARY KEY)"));
        insert(1);
        insert(2);
    }

    @AfterEach
    void close() {
        database.close();
    }

    @Test
    void aStatementThatFailedWorksTheNextTime() {
        assertThatThrownBy(() -> insert(1)).isInstanceOf(StoreException.class);

        insert(3);

        assertThat(database.<List<Integer>>read(StatementCacheTest::numbers)).containsExactly(1, 2, 3);
    }

    @Test
    void rowsLeftUnreadHideNoLaterWrite() {
        List<Integer> seen = database.read(handle -> {
            handle.execute("SELECT n + 1 FROM numbers");
            insert(3);
            return numbers(handle);
        });

        assertThat(seen).containsExactly(1, 2, 3);
    }

    @Test
    void aQueryCanRunInsideItself() {
        List<Integer> sums = database.read(handle -> handle.select("SELECT n FROM numbers")
                .map((row, context) -> numbers(handle).size() + row.getInt(1))
                .list());

        assertThat(sums).containsExactly(3, 4);
    }

    private void insert(int number) {
        database.update(handle -> handle.execute("INSERT INTO numbers VALUES (?)", number));
    }

    private static List<Integer> numbers(Handle handle) {
        return handle.select("SELECT n FROM numbers").mapTo(Integer.class).list();
    }
}
