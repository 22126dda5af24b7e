package tictactoe.text;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tictactoe.engine.Decision;
import tictactoe.engine.Explanation;
import tictactoe.engine.TimedMove;
import tictactoe.engine.Value;
import tictactoe.game.Score;
import tictactoe.game.Series;
import tictactoe.lineup.BotChoice;
import tictactoe.lineup.EngineName;
import tictactoe.lineup.Level;
import tictactoe.lineup.Lineup;
import tictactoe.lineup.Rung;
import tictactoe.rules.Layout;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.rules.Variant;

/** Tells what happens on one board, in one language. A front end says what to call each side. */
public record GameText(Words words, Variant variant) {
    public static String score(Score score, Words words) {
        return words.say("stats.score", Map.of("wins", score.wins(), "draws", score.draws(), "losses", score.losses()));
    }

    public String name() {
        return words.say("variant." + variant.id());
    }

    /** How a level plays. On a board that is not solved, the top one is no more than the strongest. */
    public String meaning(Level level) {
        String top = "level." + Lineup.of(variant).topTitle() + ".meaning";
        return words.say(
                level == Level.UNBEATABLE && words.texts().containsKey(top) ? top : "level." + level.id() + ".meaning");
    }

    public String botChoice(BotChoice botChoice) {
        if (botChoice instanceof Rung rung) {
            return new RungText(words).full(rung);
        }
        if (botChoice == Level.UNBEATABLE) {
            return words.say("level." + Lineup.of(variant).topTitle());
        }
        return botChoice instanceof Level ? words.say("level." + botChoice.id()) : botChoice.id();
    }

    /** A cell's name, with its place where that helps: "5 (centre)". */
    public String cell(int cell) {
        Layout layout = variant.layout();
        if (layout.usesCoordinates()) {
            return layout.name(cell);
        }
        String within = place(layout.withinBoard(cell));
        String where = layout.isNested()
                ? words.say("place.ultimate", Map.of("board", place(layout.boardOf(cell)), "within", within))
                : within;
        return layout.name(cell) + " (" + where + ")";
    }

    /** Where the next move of Ultimate goes. */
    public String playIn(int board) {
        return words.say("board.play-in", Map.of("board", (board + 1) + " (" + place(board) + ")"));
    }

    /** An engine's name, and how it thinks. */
    public String engine(EngineName engine) {
        return words.direction().isolated(engine.id()) + ": " + words.say("engine." + engine.id());
    }

    public String rule() {
        return words.say("rule." + variant.id());
    }

    /** As much of the rule as fits in a menu on a phone. */
    public String briefRule() {
        return words.say(words.keyFor("rule." + variant.id(), "brief"));
    }

    /** Why an engine does not play this board. */
    public String wrongBoard(EngineName engine) {
        String why = switch (engine) {
            case PERFECT -> "unsolved";
            case MCTS -> "solved";
            case MINIMAX, ALPHA_BETA -> "tree";
            case LINE_COUNT -> "lines";
            default -> "rules";
        };
        boolean looksUsual = engine != EngineName.MCTS && variant.layout().equals(Variant.DEFAULT.layout());
        return words.say(
                "refusal.wrong-board",
                Map.of(
                        "engine",
                        engine.id(),
                        "board",
                        name(),
                        "why",
                        words.say("refusal.wrong-board." + (looksUsual ? "usual" : why))));
    }

    public String move(String player, int cell) {
        return words.say("move.played", Map.of("player", player, "cell", cell(cell)));
    }

    public String move(String player, int cell, Explanation why) {
        return words.say("move.played-because", Map.of("player", player, "cell", cell(cell), "reason", reason(why)));
    }

    public String move(String player, Position before, Decision move) {
        return move(player, move.cell(), Explanation.of(before, move.cell(), move.reason(), move.winIn()));
    }

    public String hint(Position position, Decision advice) {
        String why = reason(Explanation.of(position, advice.cell(), advice.reason(), advice.winIn()));
        String verdict = advice.value()
                .filter(value -> value == Value.Exact.WIN || value == Value.Exact.LOSS)
                .map(value -> "\n" + words.say(value == Value.Exact.WIN ? "hint.won" : "hint.lost"))
                .orElse("");
        return words.say("hint.advice", Map.of("cell", cell(advice.cell()), "reason", why)) + verdict;
    }

    /** Which marks the next moves will lift, on a board where any are. */
    public Optional<String> nextToGo(Position position, Function<Mark, String> marks) {
        String cells = Stream.of(Mark.values())
                .flatMap(mark -> position.nextToGo(mark).map(cell -> marks.apply(mark) + " " + place(cell)).stream())
                .collect(Collectors.joining(" · "));
        return cells.isEmpty() || position.endsTheGame()
                ? Optional.empty()
                : Optional.of(words.say("board.next-to-go", Map.of("marks", cells)));
    }

    /** The end of a game that was played out. */
    public String outcome(Position end, Function<Mark, String> names) {
        return end.win()
                .map(win -> words.say(
                        variant.layout().isNested() ? "end.boards" : words.keyFor("end.line", variant.id()),
                        Map.of(
                                "winner",
                                names.apply(win.winner()),
                                "loser",
                                names.apply(win.winner().opponent()),
                                "cells",
                                line(win.line(), ", "))))
                .orElseGet(() -> words.say(end.isOver() ? words.keyFor("end.draw", variant.id()) : "end.no-line"));
    }

    public String series(Series score, Function<Mark, String> names) {
        return words.say(
                "board.series",
                Map.of(
                        "x", names.apply(Mark.X),
                        "xWins", score.x(),
                        "o", names.apply(Mark.O),
                        "oWins", score.o(),
                        "draws", score.draws()));
    }

    /** An engine's move, with its value if known and its cost. */
    public String timed(Position before, TimedMove move, Function<Mark, String> names) {
        Mark mover = before.turn();
        Decision decision = move.decision();
        return move(names.apply(mover), before, decision) + "\n"
                + decision.value()
                        .map(value -> value(mover, value, names) + " ")
                        .orElse("")
                + effort(decision.positions(), move.time());
    }

    String effort(long positions, Duration time) {
        Locale locale = Locale.forLanguageTag(words.code());
        return words.say(
                "replay.effort",
                Map.of(
                        "positions", String.format(locale, "%,d", positions),
                        "millis", String.format(locale, "%,.2f", time.toNanos() / 1e6)));
    }

    /** What a position is worth, given its value for one side. */
    public String value(Mark side, Value value, Function<Mark, String> names) {
        if (value == Value.Exact.DRAW) {
            return words.say("value.draw");
        }
        boolean ahead = value.share() >= 0.5;
        String leader = names.apply(ahead ? side : side.opponent());
        long percent = Math.round(100 * (ahead ? value : value.forOpponent()).share());
        return words.say(
                value instanceof Value.Exact ? "value.win" : "value.estimate",
                Map.of("player", leader, "percent", percent));
    }

    private String place(int cell) {
        return words.say("place." + (cell + 1));
    }

    private String reason(Explanation why) {
        String deed = point(why.deed());
        return why.sequel()
                .map(sequel -> words.say("reason.two", Map.of("first", deed, "second", capitalised(point(sequel)))))
                .orElse(deed);
    }

    private String point(Explanation.Point point) {
        List<String> cells = point.cells().stream().map(variant.layout()::name).toList();
        return words.say(
                "reason." + point.reason().id(),
                Map.of(
                        "line", line(point.line(), "-"),
                        "other", line(point.cells(), "-"),
                        "cells", String.join(", ", cells),
                        "moves", point.number(),
                        "board", point.number()));
    }

    /** Reasons are written to follow a colon, but some also serve as a second sentence. */
    private String capitalised(String text) {
        return text.substring(0, 1).toUpperCase(Locale.forLanguageTag(words.code())) + text.substring(1);
    }

    /** The small boards of a line, and the cells within one, go by their digits alone. */
    private String line(List<Integer> places, String separator) {
        Layout layout = variant.layout();
        return places.stream()
                .map(layout::withinBoard)
                .map(Layout.square(layout.side())::name)
                .collect(Collectors.joining(separator));
    }
}
