package tictactoe.feature.coach;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.entities.emoji.Emoji;
import tictactoe.common.Named;
import tictactoe.engine.Value;
import tictactoe.match.BoardAction;
import tictactoe.match.CellButtons;
import tictactoe.match.Players;
import tictactoe.platform.discord.Accent;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Markup;
import tictactoe.platform.discord.MessageBody;
import tictactoe.policy.Theme;
import tictactoe.rules.History;
import tictactoe.rules.Layout;
import tictactoe.text.BoardPicture;
import tictactoe.text.GameText;
import tictactoe.text.Symbols;
import tictactoe.text.Words;

/** A page of a review. The picture plays a try out, while the buttons keep the position, ready for the next one. */
record ReviewView(long match, Reviews.Page page, Theme theme) {
    MessageBody body() {
        CellButtons cells = cellButtons();
        List<String> lines = new ArrayList<>();
        lines.add(new Players(page.game().seats(), theme).versus());
        lines.add(reviewText().summary());
        lines.add(picture());
        // Colours take the place of the red buttons among small boards.
        if (page.colours().isEmpty() || !layout().isNested()) {
            lines.addAll(cells.legend(words()));
        }
        lines.add(stepper().place());
        lines.addAll(page.tried().map(tried -> List.of(lessonText().of(tried))).orElseGet(this::caption));
        if (isFreeMove()) {
            lines.add(page.board().map(gameText()::playIn).orElseGet(() -> words().say("board.choose")));
        }
        footnote().map(Markup::small).ifPresent(lines::add);

        List<ActionRow> rows = new ArrayList<>();
        cells.rows()
                .forEach(row -> rows.add(
                        ActionRow.of(row.getButtons().stream().map(this::faced).toList())));
        rows.addAll(controls());
        MessageBody body = MessageBody.ofRows(String.join("\n", lines), rows);
        return accent().map(body::accented).orElse(body);
    }

    private List<String> caption() {
        ReviewText text = reviewText();
        Review.Slip slip = lesson().slip().orElse(null);
        if (slip == null) {
            return List.of(text.arrival(step()), text.worth(step()));
        }
        return List.of(
                text.arrival(step()),
                text.ahead(slip),
                page.colours().isPresent()
                        ? lessonText().answer(slip)
                        : text.harm(slip) + "\n" + lessonText().question());
    }

    private Optional<String> footnote() {
        Optional<String> legend =
                page.colours().filter(colours -> !colours.cells().isEmpty()).map(lessonText()::legend);
        return legend.isEmpty() && lesson().review().hasEstimates()
                ? Optional.of(words().say("review.estimates"))
                : legend;
    }

    private String picture() {
        History shown = page.tried().map(lessonText()::line).orElseGet(lesson()::history);
        BoardPicture picture = BoardPicture.of(shown, theme.symbols()).valuing(colours());
        return page.board()
                .map(board -> picture.lighting(List.of(board)))
                .orElse(picture)
                .inMessage(words());
    }

    private CellButtons cellButtons() {
        List<Integer> options = lesson().options();
        Named choosing = page.colours().isPresent() ? CoachAction.REVIEW_BOARD_COLOURED : CoachAction.REVIEW_BOARD;
        return new CellButtons(
                lesson().history(),
                !options.isEmpty(),
                options::contains,
                (action, number) -> new ButtonId(
                        action == BoardAction.CELL ? CoachAction.REVIEW_TRY : choosing, match, step(), number),
                theme.onButtons(),
                page.board(),
                false);
    }

    /** A cell shows its colour, or what came of trying it, and a small board the best colour within it. */
    private Button faced(Button button) {
        ButtonId id = ButtonId.parse(String.valueOf(button.getCustomId())).orElseThrow();
        boolean isCell = id.is(CoachAction.REVIEW_TRY);
        Optional<String> face = colours().entrySet().stream()
                .filter(move -> (isCell ? move.getKey() : layout().boardOf(move.getKey())) == id.argument())
                .map(Map.Entry::getValue)
                .max(Comparator.naturalOrder())
                .map(Symbols::of)
                .or(() -> page.tried()
                        .filter(tried -> isCell && tried.cell() == id.argument())
                        .flatMap(lessonText()::grade)
                        .map(grade -> grade == Lesson.Grade.BEST ? "✅" : "⛔"));
        return face.map(emoji -> button.withEmoji(Emoji.fromUnicode(emoji)).withStyle(ButtonStyle.SECONDARY))
                .orElse(button);
    }

    /** Two rows of three are all that the cells of 5x5 leave room for. */
    private List<ActionRow> controls() {
        Stepper stepper = stepper();
        boolean coloured = page.colours().isPresent();
        List<Button> upper = new ArrayList<>(stepper.byOne());
        upper.add(stay(5, "show-me", true)
                .withDisabled(coloured || lesson().options().isEmpty()));
        List<Button> lower = new ArrayList<>(stepper.toEnds());
        lesson().review().beforeNextSlip(step()).ifPresent(next -> lower.add(stepper.to(4, "next-mistake", next)));

        List<ActionRow> rows = new ArrayList<>();
        if (isFreeMove() && page.board().isPresent()) {
            rows.add(ActionRow.of(stay(6, "other-board", coloured).withStyle(ButtonStyle.PRIMARY)));
        }
        rows.add(ActionRow.of(upper));
        rows.add(ActionRow.of(lower));
        return rows;
    }

    private Button stay(int slot, String label, boolean coloured) {
        return new ButtonId(stepping(coloured), match, slot, step()).button(ButtonStyle.SECONDARY, label, words());
    }

    /** Colours stay on from step to step, until they would answer a question. */
    private Stepper stepper() {
        Review review = lesson().review();
        return new Stepper(
                target -> stepping(
                        page.colours().isPresent() && review.slipAt(target + 1).isEmpty()),
                match,
                step(),
                review.history().length(),
                words());
    }

    private static Named stepping(boolean coloured) {
        return coloured ? CoachAction.REVIEW_STEP_COLOURED : CoachAction.REVIEW_STEP;
    }

    private Optional<Accent> accent() {
        if (page.tried().isEmpty()) {
            return lesson().slip().map(slip -> Accent.PLAY);
        }
        return lessonText().grade(page.tried().get()).map(grade -> switch (grade) {
            case BEST -> Accent.WIN;
            case WEAKER -> Accent.DRAW;
            case BAD -> Accent.LOSS;
        });
    }

    private boolean isFreeMove() {
        return !lesson().options().isEmpty()
                && lesson().position().boardsInPlay().size() > 1;
    }

    private Map<Integer, Value.Exact> colours() {
        return page.colours().map(Lesson.Colours::cells).orElse(Map.of());
    }

    private Lesson lesson() {
        return page.lesson();
    }

    private int step() {
        return lesson().moves();
    }

    private Layout layout() {
        return page.game().variant().layout();
    }

    private ReviewText reviewText() {
        return new ReviewText(
                lesson().review(),
                page.loser(),
                gameText(),
                new Players(page.game().seats(), theme)::marked);
    }

    private LessonText lessonText() {
        return new LessonText(lesson(), gameText(), theme.symbols()::of);
    }

    private GameText gameText() {
        return new GameText(words(), page.game().variant());
    }

    private Words words() {
        return theme.words();
    }
}
