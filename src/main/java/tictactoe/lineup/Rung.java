package tictactoe.lineup;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tictactoe.rules.Variant;

/** One opponent on a board's ladder, numbered from 1. */
public record Rung(Variant variant, int number) implements BotChoice {
    private static final List<String> FACES =
            List.of("🐣", "🐢", "🐰", "🐱", "🐶", "🦝", "🦊", "🐺", "🐻", "🦉", "🐯", "🦈", "🦅");
    private static final String TOP_FACE = "🐉";

    public Rung {
        if (number < 1 || number > countOn(variant)) {
            throw new IllegalArgumentException(variant.id() + " has no rung " + number);
        }
    }

    public static Optional<Rung> find(Variant variant, int number) {
        return number >= 1 && number <= countOn(variant) ? Optional.of(new Rung(variant, number)) : Optional.empty();
    }

    /** The rung that has this name. */
    public static Rung of(Level level, Variant variant) {
        return new Rung(variant, Lineup.of(variant).ladder().numberOf(level));
    }

    public static int countOn(Variant variant) {
        return Lineup.of(variant).ladder().count();
    }

    @Override
    public String name() {
        return Integer.toString(number);
    }

    @Override
    public boolean plays(Variant board) {
        return board == variant;
    }

    /** The nearest named rung at or below this one. */
    public Level level() {
        return Stream.of(Level.values())
                .filter(level -> of(level, variant).number <= number)
                .max(Comparator.naturalOrder())
                .orElseThrow();
    }

    public boolean isNamed() {
        return equals(of(level(), variant));
    }

    public boolean isTop() {
        return number == countOn(variant);
    }

    /** The rung so many higher, if there is one. */
    public Optional<Rung> step(int by) {
        return find(variant, number + by);
    }

    public String face() {
        return isTop() ? TOP_FACE : FACES.get(number - 1);
    }
}
