package tictactoe.feature.puzzle;

import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import tictactoe.platform.discord.ButtonId;

/**
 * Where a run stands, which only its buttons keep. Nothing in it says whether a move is right.
 *
 * @param number the puzzles before this one
 * @param misses how many of those were missed
 * @param moves the member's own, in this one
 */
record RunStep(long seed, int number, int misses, List<Integer> moves) {
    static final int LIVES = 3;

    /** What a button leads to. */
    record Target(RunStep step, Study.Cursor cursor) {}

    static RunStep first(RandomGenerator random) {
        return new RunStep(random.nextLong(PuzzleIds.SUBJECTS), 0, 0, List.of());
    }

    /** Empty for an id that no run can have given. */
    static Optional<Target> read(ButtonId sealed) {
        return PuzzleIds.opened(sealed).flatMap(id -> {
            int score = id.turn() / Study.Cursor.CODES;
            RunStep step =
                    new RunStep(id.subject(), score / (LIVES + 1), score % (LIVES + 1), PuzzleIds.moves(id.argument()));
            return step.score() >= 0 && step.isOver() == id.is(PuzzleAction.SHARE_RUN)
                    ? Optional.of(new Target(step, Study.Cursor.of(id.turn() % Study.Cursor.CODES)))
                    : Optional.empty();
        });
    }

    /** All that is left to do with a run that is over is to share it. */
    ButtonId id(Study.Cursor cursor) {
        return PuzzleIds.sealed(new ButtonId(
                isOver() ? PuzzleAction.SHARE_RUN : PuzzleAction.RUN_STEP,
                seed,
                (number * (LIVES + 1) + misses) * Study.Cursor.CODES + cursor.code(),
                PuzzleIds.packed(moves)));
    }

    ButtonId id() {
        return id(Study.Cursor.LATEST);
    }

    int score() {
        return number - misses;
    }

    boolean isOver() {
        return misses == LIVES;
    }

    RunStep then(int cell) {
        return new RunStep(
                seed,
                number,
                misses,
                Stream.concat(moves.stream(), Stream.of(cell)).toList());
    }

    RunStep next(boolean missed) {
        return new RunStep(seed, number + 1, misses + (missed ? 1 : 0), List.of());
    }

    /** Whether it comes from a screen that the same run has left behind by the other step. */
    boolean isOvertakenBy(RunStep other) {
        return seed == other.seed
                && (number == other.number ? moves.size() <= other.moves.size() : number < other.number);
    }
}
