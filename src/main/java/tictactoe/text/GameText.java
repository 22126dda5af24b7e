package tictactoe.text;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import tictactoe.engine.BotChoice;
import tictactoe.engine.Decision;
import tictactoe.engine.EngineName;
import tictactoe.engine.Level;
import tictactoe.engine.Lineup;
import tictactoe.engine.Reason;
import tictactoe.engine.Review;
import tictactoe.engine.TimedMove;
import tictactoe.engine.Value;
import tictactoe.game.Series;
import tictactoe.rules.Layout;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.rules.Variant;

/** Tells what happens on one board, in one language. A front end says what to call each side. */
public record GameText(Words words, Variant variant) {
    public String botChoice(BotChoice botChoice) {
        if (botChoice == Level.UNBEATABLE) {
            return words.say("level." + Lineup.of(variant).topTitle());
        }
        return botChoice instanceof Level ? words.say("level." + botChoice.id()) : botChoice.id();
    }

    /** Why an engine does not play this board. */
    public String wrongBoard(EngineName engine) {
        String why = switch (engine) {
            case MINIMAX, ALPHA_BETA -> "tree";
            case LINE_COUNT -> "lines";
            case PERFECT -> "unsolved";
            case MCTS -> "solved";
            default -> "rules";
        };
        return words.say(
                "refusal.wrong-board",
                Map.of("engine", engine.id(), "board", variant.id(), "why", words.say("refusal.wrong-board." + why)));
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

    public String move(String player, int cell, Optional<Reason> reason) {
        return reason.map(why -> words.say(
                        "move.played-because", Map.of("player", player, "cell", cell(cell), "reason", reason(why))))
                .orElseGet(() -> words.say("move.played", Map.of("player", player, "cell", cell(cell))));
    }

    public String hint(Decision advice) {
        return words.say("hint.advice", Map.of("cell", cell(advice.cell()), "reason", reason(advice.reason())));
    }

    /** The end of a game that was played out. */
    public String outcome(Position over, Function<Mark, String> names) {
        return over.win()
                .map(win -> words.say(
                        variant.layout().isNested() ? "end.boards" : "end.line",
                        Map.of("winner", names.apply(win.winner()), "cells", line(win.line()))))
                .orElseGet(() -> words.say("end.draw"));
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
    public String timed(Mark mover, TimedMove move, Function<Mark, String> names) {
        Decision decision = move.decision();
        return move(names.apply(mover), decision.cell(), Optional.of(decision.reason())) + "\n"
                + decision.value()
                        .map(value -> value(mover, value, names) + " ")
                        .orElse("")
                + effort(decision.positions(), move.time());
    }

    public String effort(long positions, Duration time) {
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

    public String summary(Review review) {
        String slips = review.slips().stream().map(String::valueOf).collect(Collectors.joining(", "));
        return (review.hasEstimates() ? words.say("review.estimates") + "\n" : "")
                + (slips.isEmpty() ? words.say("review.flawless") : words.say("review.slips", Map.of("moves", slips)));
    }

    /** One step of a review: the move, what the position is then worth, and what was better. */
    public String reviewed(Review review, int step, Function<Mark, String> names) {
        Position position = review.history().upTo(step).position();
        String worth =
                position.isOver() ? outcome(position, names) : value(position.turn(), review.valueAfter(step), names);
        if (step == 0) {
            return worth;
        }
        String mover = names.apply(position.turn().opponent());
        return move(mover, review.history().cells().get(step - 1), Optional.empty()) + "\n"
                + review.slipAt(step).map(slip -> slip(slip) + "\n").orElse("") + worth;
    }

    private String slip(Review.Slip slip) {
        String kind =
                slip.had() instanceof Value.Exact exact && slip.left() instanceof Value.Exact ? exact.id() : "estimate";
        return words.say("review.slip." + kind, Map.of("cell", cell(slip.kept())));
    }

    private String reason(Reason reason) {
        return words.say("reason." + reason.id());
    }

    private String place(int cell) {
        return words.say("place." + (cell + 1));
    }

    /** A winning line is one of small boards, where there are several. */
    private String line(List<Integer> cells) {
        Layout layout = variant.layout();
        return cells.stream()
                .map((layout.isNested() ? Layout.square(layout.boardsASide()) : layout)::name)
                .collect(Collectors.joining(", "));
    }
}
