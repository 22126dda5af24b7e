package tictactoe.feature.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import tictactoe.engine.Decision;
import tictactoe.engine.Reason;
import tictactoe.engine.Value;
import tictactoe.rules.History;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.text.GameText;
import tictactoe.text.Symbols;
import tictactoe.text.Words;

/** Asks for a better move, and tells what came of a try. Sides go by their marks, since no player made those moves. */
record LessonText(Lesson lesson, GameText text, Function<Mark, String> marks) {
    String question() {
        return words().say("review.find", Map.of("player", mover()));
    }

    String answer(Review.Slip slip) {
        return words().say("review.slip." + slip.kind(), Map.of("cell", text.cell(slip.kept())));
    }

    /** Only a position with a mistake has a question, and so a right answer. */
    Optional<Lesson.Grade> grade(Lesson.Try tried) {
        return lesson.slip().map(slip -> lesson.grade(tried.worth()));
    }

    /** The game with the moves that {@link #of} tells. */
    History line(Lesson.Try tried) {
        History after = lesson.history().play(tried.cell());
        return reply(tried).map(reply -> after.play(reply.cell())).orElse(after);
    }

    String of(Lesson.Try tried) {
        Position after = lesson.position().play(tried.cell());
        List<String> lines = new ArrayList<>();
        grade(tried).ifPresent(grade -> lines.add(verdict(tried, grade)));
        lines.add(move(tried));
        reply(tried).ifPresent(reply -> lines.add(text.move(marks.apply(after.turn()), after, reply)));
        lines.add(after.endsTheGame() ? text.outcome(after, marks) : worth(tried));
        if (lesson.slip().isPresent() && !isRight(tried)) {
            lines.add(words().say("review.again"));
        }
        return String.join("\n", lines);
    }

    String legend(Lesson.Colours colours) {
        return words().say(
                        colours.proven() ? "review.legend" : "review.legend.estimate",
                        Map.of(
                                "player", mover(),
                                "win", Symbols.of(Value.Exact.WIN),
                                "draw", Symbols.of(Value.Exact.DRAW),
                                "loss", Symbols.of(Value.Exact.LOSS)));
    }

    private String verdict(Lesson.Try tried, Lesson.Grade grade) {
        if (lesson.played().equals(Optional.of(tried.cell()))) {
            return words().say("review.try.played");
        }
        return words().say(
                        switch (grade) {
                            case BEST -> "review.try.right";
                            case WEAKER -> "review.try.better";
                            case BAD -> "review.try.wrong";
                        });
    }

    /** A right move that is proven says why it works. */
    private String move(Lesson.Try tried) {
        if (!isRight(tried) || !(tried.worth() instanceof Value.Exact)) {
            return words().say("review.tried", Map.of("player", mover(), "cell", text.cell(tried.cell())));
        }
        Reason reason = tried.worth() == Value.Exact.WIN ? Reason.FORCED_WIN : Reason.HOLD;
        return text.move(mover(), lesson.position(), new Decision(tried.cell(), reason, Optional.empty(), 0));
    }

    /** An estimate is always the mover's, even where they are behind, so that one try compares with the next. */
    private String worth(Lesson.Try tried) {
        if (tried.worth() instanceof Value.Exact) {
            return text.value(lesson.position().turn(), tried.worth(), marks);
        }
        return words().say(
                        "value.estimate",
                        Map.of(
                                "player",
                                mover(),
                                "percent",
                                Math.round(100 * tried.worth().share())));
    }

    /** A right move has no reply to fear. */
    private Optional<Decision> reply(Lesson.Try tried) {
        return isRight(tried) ? Optional.empty() : tried.reply();
    }

    private boolean isRight(Lesson.Try tried) {
        return grade(tried).equals(Optional.of(Lesson.Grade.BEST));
    }

    private String mover() {
        return marks.apply(lesson.position().turn());
    }

    private Words words() {
        return text.words();
    }
}
