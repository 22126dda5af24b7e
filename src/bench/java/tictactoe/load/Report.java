package tictactoe.load;

import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** The trials side by side, and the last one's cost of a move as a multiple of the first one's. */
record Report(List<Figures> trials, List<String> boards) {
    private static final double TARGET_RATIO = 1.25;

    boolean meetsTarget() {
        return costRatio() <= TARGET_RATIO && trials.stream().allMatch(trial -> trial.failedGames() == 0);
    }

    @Override
    public String toString() {
        return row("Other live games", 0, Figures::liveGames)
                + row("Moves a second", 1, Figures::movesPerSecond)
                + boards.stream()
                        .map(board -> row(board + " p50, ms", 1, trial -> trial.waitMillis(board, 50))
                                + row(board + " p99, ms", 1, trial -> trial.waitMillis(board, 99)))
                        .collect(Collectors.joining())
                + row("Bot's CPU a move, ms", 3, Figures::cpuMillisPerMove)
                + row("REST calls a move", 2, Figures::restCallsPerMove)
                + row("Failed games", 0, Figures::failedGames)
                + row("Failed in the warm-up", 0, Figures::failedInWarmUp)
                + row("Peak memory, MB", 0, Figures::peakMegabytes)
                + (trials.size() > 1 ? comparison() : "");
    }

    private double costRatio() {
        return trials.get(trials.size() - 1).cpuMillisPerMove() / trials.get(0).cpuMillisPerMove();
    }

    private String comparison() {
        return String.format(
                Locale.ROOT, "%nCPU a move, last over first: %.2f (target: at most %.2f)%n", costRatio(), TARGET_RATIO);
    }

    private String row(String name, int decimals, ToDoubleFunction<Figures> figure) {
        return trials.stream()
                .map(trial -> String.format(Locale.ROOT, "%,12." + decimals + "f", figure.applyAsDouble(trial)))
                .collect(Collectors.joining("", "%-24s".formatted(name), System.lineSeparator()));
    }
}
