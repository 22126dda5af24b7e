package tictactoe.platform.db;

import java.lang.reflect.Type;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Types;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jdbi.v3.core.argument.Argument;
import org.jdbi.v3.core.argument.ArgumentFactory;
import org.jdbi.v3.core.statement.StatementContext;
import org.jspecify.annotations.Nullable;

/** A number, a text or NULL, handed straight to JDBC. Jdbi would describe a lambda in words each time that it is bound. */
public record PlainArgument(@Nullable Object value, int sqlType) implements Argument {
    private static final Map<Type, Integer> SQL_TYPES = Map.of(
            Long.class,
            Types.BIGINT,
            long.class,
            Types.BIGINT,
            Integer.class,
            Types.INTEGER,
            int.class,
            Types.INTEGER,
            String.class,
            Types.VARCHAR);

    /** Takes the few types that nearly every statement has. Jdbi would ask a dozen factories about each value. */
    static final ArgumentFactory.Preparable FACTORY = (type, config) ->
            Optional.ofNullable(SQL_TYPES.get(type)).map(sqlType -> value -> new PlainArgument(value, sqlType));

    public static PlainArgument of(@Nullable Object value) {
        return new PlainArgument(
                value, value == null ? Types.OTHER : Objects.requireNonNull(SQL_TYPES.get(value.getClass())));
    }

    @Override
    public void apply(int position, PreparedStatement statement, StatementContext context) throws SQLException {
        statement.setObject(position, value, sqlType);
    }
}
