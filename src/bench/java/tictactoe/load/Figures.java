package tictactoe.load;

import java.time.Duration;

/** What one trial did between two readings. The costs of a move include its share of starting the game. */
record Figures(int liveGames, Reading before, Reading after) {
    double movesPerSecond() {
        return moves() * 1e9 / (after.nanoTime() - before.nanoTime());
    }

    double waitMillis(String board, int percentile) {
        var waits = after.waits().stream()
                .filter(wait -> wait.board().equals(board))
                .toList();
        int rank = (int) Math.ceil(waits.size() * percentile / 100.0);
        return rank == 0 ? Double.NaN : millis(waits.get(rank - 1).time());
    }

    double cpuMillisPerMove() {
        return millis(after.cpu().minus(before.cpu())) / moves();
    }

    double restCallsPerMove() {
        return (double) (after.restCalls() - before.restCalls()) / moves();
    }

    int failedGames() {
        return after.failedGames() - before.failedGames();
    }

    int failedInWarmUp() {
        return before.failedGames();
    }

    double peakMegabytes() {
        return after.peakMegabytes().orElse(Double.NaN);
    }

    private int moves() {
        return after.waits().size();
    }

    private static double millis(Duration time) {
        return time.toNanos() / 1e6;
    }
}
