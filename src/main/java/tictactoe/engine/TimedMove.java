package tictactoe.engine;

import java.time.Duration;
import java.util.random.RandomGenerator;
import tictactoe.rules.Position;

/** A decision, and how long the engine took over it. */
public record TimedMove(Decision decision, Duration time) {
    public static TimedMove by(Engine engine, Position position, RandomGenerator random) {
        long start = System.nanoTime();
        Decision decision = engine.decide(position, random);
        return new TimedMove(decision, Duration.ofNanos(System.nanoTime() - start));
    }
}
