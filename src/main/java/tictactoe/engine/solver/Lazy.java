package tictactoe.engine.solver;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Something large, made when it is first needed. */
final class Lazy<T> implements Supplier<T> {
    private final Supplier<T> maker;
    private @Nullable T value;

    Lazy(Supplier<T> maker) {
        this.maker = maker;
    }

    @Override
    public synchronized T get() {
        if (value == null) {
            value = maker.get();
        }
        return value;
    }
}
