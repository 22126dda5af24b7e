package tictactoe.common;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** What came of a member's request. */
public sealed interface Result<T> {
    record Done<T>(T value) implements Result<T> {}

    record Refused<T>(Refusal refusal) implements Result<T> {}

    static <T> Result<T> of(T value) {
        return new Done<>(value);
    }

    static <T> Result<T> refused(Refusal refusal) {
        return new Refused<>(refusal);
    }

    /** Goes ahead only if there is no objection. */
    static <T> Result<T> unless(Optional<Refusal> objection, Supplier<Result<T>> request) {
        return objection.map(Result::<T>refused).orElseGet(request);
    }

    default <U> Result<U> flatMap(Function<T, Result<U>> next) {
        return this instanceof Done<T> done ? next.apply(done.value()) : refused(((Refused<T>) this).refusal());
    }

    default <U> Result<U> map(Function<T, U> next) {
        return flatMap(value -> of(next.apply(value)));
    }

    default Optional<T> ifDone() {
        return this instanceof Done<T> done ? Optional.of(done.value()) : Optional.empty();
    }

    default void either(Consumer<T> onDone, Consumer<Refusal> onRefused) {
        if (this instanceof Refused<T> refused) {
            onRefused.accept(refused.refusal());
        }
        ifDone().ifPresent(onDone);
    }
}
