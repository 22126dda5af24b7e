package tictactoe.platform.db;

import java.lang.reflect.Type;
import java.sql.Types;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jdbi.v3.core.argument.Argument;
import org.jdbi.v3.core.argument.ArgumentFactory;
import org.jdbi.v3.core.config.ConfigRegistry;

/** Binds the few types that nearly every statement has. Jdbi would ask a dozen factories about each value. */
final class PlainArguments implements ArgumentFactory.Preparable {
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

    @Override
    public Optional<Function<Object, Argument>> prepare(Type type, ConfigRegistry config) {
        return Optional.ofNullable(SQL_TYPES.get(type))
                .map(sqlType ->
                        value -> (position, statement, context) -> statement.setObject(position, value, sqlType));
    }
}
