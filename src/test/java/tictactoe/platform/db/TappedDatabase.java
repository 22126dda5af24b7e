package tictactoe.platform.db;

import java.util.function.UnaryOperator;
import javax.sql.DataSource;

/** Lets a test of another package stand between a {@link Database} and its connections. */
public final class TappedDatabase {
    private TappedDatabase() {}

    public static Database of(Database original, UnaryOperator<DataSource> tap) {
        return new Database(original, tap);
    }
}
