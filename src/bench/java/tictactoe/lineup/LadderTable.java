package tictactoe.lineup;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tictactoe.common.Named;
import tictactoe.rules.Variant;

/** Prints the figures of every rung below the top, and then the table of docs/engines.md. */
public final class LadderTable {
    private static final int GAMES = 8000;
    private static final int GAMES_ON_LARGE_BOARDS = 1000;

    /** The first rung comes first. */
    private final List<RungFigures> rungs;

    private final Variant board;

    private LadderTable(Variant board) {
        int games = board.layout().cells() > 16 ? GAMES_ON_LARGE_BOARDS : GAMES;
        this.board = board;
        this.rungs = IntStream.range(1, Rung.countOn(board))
                .parallel()
                .mapToObj(number -> RungFigures.measure(new Rung(board, number), games))
                .toList();
    }

    /** Takes the boards to measure, or else measures all. */
    public static void main(String[] args) {
        List<Variant> boards = args.length == 0
                ? List.of(Variant.values())
                : Stream.of(args)
                        .map(id -> Named.find(Variant.class, id).orElseThrow())
                        .toList();
        List<LadderTable> tables = new ArrayList<>();
        for (Variant board : boards) {
            LadderTable table = new LadderTable(board);
            table.printRungs();
            tables.add(table);
        }
        row(tables, "", "Target", table -> table.board.id());
        row(tables, "---", "---", table -> "---");
        row(tables, "Rungs", "", table -> Rung.countOn(table.board));
        row(tables, "`medium`, `hard`", "", table -> table.number(Level.MEDIUM) + ", " + table.number(Level.HARD));
        row(
                tables,
                "Neighbours' games decided",
                "10% or more",
                table -> percent(table.steps(Duel::decided).getMin()));
        row(tables, "The higher wins", "58–82%", LadderTable::stepRange);
        row(
                tables,
                "`random` against rung 1",
                "15% or more",
                table -> percent(100 - table.rungs.get(0).step().score()));
        row(
                tables,
                "`win-block` against `medium`",
                "35–65%",
                table -> percent(
                        table.from(table.number(Level.MEDIUM)).get(0).models().get("win-block")));
        row(
                tables,
                "A model's gain on any higher rung",
                "3 points or less",
                table -> format("%.0f", table.largestGain()));
        row(
                tables,
                "The models' fairest rungs",
                "",
                table -> table.fairest((rung, model) -> "" + rung.rung().number()));
        row(
                tables,
                "Their scores there",
                "35–65%",
                table -> table.fairest(
                        (rung, model) -> format("%.0f", rung.models().get(model))));
        row(
                tables,
                "Wins missed, above rung 1",
                "0",
                table -> table.from(2).stream()
                        .mapToLong(rung -> rung.blunders().missedWins())
                        .sum());
        row(
                tables,
                "Losses allowed, from `medium`",
                "0",
                table -> table.from(table.number(Level.MEDIUM)).stream()
                        .mapToLong(rung -> rung.blunders().allowedLosses())
                        .sum());
        row(
                tables,
                "Best trick, from `hard`",
                "30% or less",
                table -> percent(table.most(rung -> rung.trick().orElse(0.0))));
        row(
                tables,
                "Slowest rung, ms a move",
                "Within the click",
                table -> format("%.3f", table.most(RungFigures::millis)));
    }

    private void printRungs() {
        System.out.println(board.id() + ": rung; won and decided against the one below; "
                + String.join(", ", rungs.get(0).models().keySet()) + "; wins missed, losses allowed; trick; ms");
        for (RungFigures rung : rungs) {
            System.out.println(format(
                    "%2d  %3.0f %3.0f  %s  %4d %4d  %4s  %.3f",
                    rung.rung().number(),
                    rung.step().won(),
                    rung.step().decided(),
                    rung.models().values().stream()
                            .map(score -> format("%4.0f", score))
                            .collect(Collectors.joining()),
                    rung.blunders().missedWins(),
                    rung.blunders().allowedLosses(),
                    rung.trick().map(LadderTable::percent).orElse(""),
                    rung.millis()));
        }
        System.out.println();
    }

    private int number(Level level) {
        return Rung.of(level, board).number();
    }

    private List<RungFigures> from(int number) {
        return rungs.subList(number - 1, rungs.size());
    }

    private double most(ToDoubleFunction<RungFigures> figure) {
        return rungs.stream().mapToDouble(figure).max().orElseThrow();
    }

    private DoubleSummaryStatistics steps(ToDoubleFunction<Duel> figure) {
        return from(2).stream().map(RungFigures::step).mapToDouble(figure).summaryStatistics();
    }

    private String stepRange() {
        DoubleSummaryStatistics won = steps(Duel::won);
        return format("%.0f–%.0f%%", won.getMin(), won.getMax());
    }

    private double largestGain() {
        double largest = 0;
        for (RungFigures lower : rungs) {
            for (RungFigures higher : from(lower.rung().number())) {
                for (String model : lower.models().keySet()) {
                    largest = Math.max(
                            largest, higher.models().get(model) - lower.models().get(model));
                }
            }
        }
        return largest;
    }

    /** For each model, something of the rung where it scores nearest to a half. */
    private String fairest(BiFunction<RungFigures, String, String> shown) {
        return rungs.get(0).models().keySet().stream()
                .map(model -> shown.apply(
                        Collections.min(
                                rungs,
                                Comparator.comparingDouble(
                                        rung -> Math.abs(rung.models().get(model) - 50))),
                        model))
                .collect(Collectors.joining(", "));
    }

    private static void row(List<LadderTable> tables, String name, String target, Function<LadderTable, Object> cell) {
        System.out.println(tables.stream()
                .map(cell.andThen(String::valueOf))
                .collect(Collectors.joining(" | ", "| " + name + " | " + target + " | ", " |")));
    }

    private static String percent(double figure) {
        return format("%.0f%%", figure);
    }

    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
