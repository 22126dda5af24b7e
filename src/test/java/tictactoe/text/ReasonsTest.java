package tictactoe.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tictactoe.engine.Decision;
import tictactoe.engine.Explanation;
import tictactoe.engine.Reason;
import tictactoe.engine.heuristic.Heuristics;
import tictactoe.engine.solver.PlainSearch;
import tictactoe.rules.History;
import tictactoe.rules.Notation;
import tictactoe.rules.Position;
import tictactoe.rules.Positions;
import tictactoe.rules.Variant;

/** What is read off the board, for any move at all. {@code TruthTest} has what the engines themselves claim. */
class ReasonsTest {
    private static final Words ENGLISH = Languages.bundled().english();

    /** Three lines of a phone. */
    private static final int LONGEST = 135;

    private final PlainSearch plain = new PlainSearch();
    private final Random random = new Random(1);

    @Test
    void everyLegalMoveHasAShortTrueReasonAndEveryKindComesUp() {
        Set<Reason> seen = EnumSet.noneOf(Reason.class);
        for (Variant variant : Variant.values()) {
            for (Position before : positions(variant)) {
                for (int cell : before.moves()) {
                    Explanation why = check(before, cell);
                    seen.add(why.deed().reason());
                    why.sequel().ifPresent(sequel -> seen.add(sequel.reason()));
                }
            }
        }

        assertThat(EnumSet.complementOf(EnumSet.copyOf(seen)))
                .as("those that only an engine can claim")
                .isSubsetOf(
                        Reason.RANDOM,
                        Reason.CENTRE,
                        Reason.OPEN_LINES,
                        Reason.FORCED_WIN,
                        Reason.WIN_IN,
                        Reason.TRAP,
                        Reason.HOLD,
                        Reason.DELAY,
                        Reason.LOOK_AHEAD,
                        Reason.QUIET,
                        Reason.SEND_BEATEN,
                        Reason.FREE_BEATEN);
    }

    @ParameterizedTest
    @EnumSource
    void noOneReasonServesForMostMoves(Variant variant) {
        Map<String, Integer> counts = new HashMap<>();
        List<Position> positions = positions(variant);
        for (Position before : positions) {
            String said =
                    say(before, Heuristics.WIN_BLOCK.decide(before, random).cell(), Reason.NATURAL);
            Claims.sentences(said).forEach(sentence -> counts.merge(Claims.form(sentence), 1, Integer::sum));
        }

        assertThat(Collections.max(counts.values())).as("%s", counts).isLessThan(positions.size() / 3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CLASSIC   | 1 4 2 5 3           | RANDOM     | it completes 1-2-3
            CLASSIC   | 1 5 2 3             | RANDOM     | it blocks 1-2-3 and threatens 3-5-7
            CLASSIC   | 1 5 2               | RANDOM     | it picked a cell at random
            CLASSIC   | 1 5 2 4             | NATURAL    | it builds on 4-5-6 and spoils 1-4-7. But the opponent has a winning move
            CLASSIC   | 1 5                 | TRAP       | it takes the centre, where the most lines cross. It is safe, and leaves room for a mistake
            VANISHING | 2 8 3 1 9 6 7       | NATURAL    | it lines up 7-8-9, and the mark in the way, on 8, is the next to go
            MISERE    | 5 9 1               | NATURAL    | it mirrors the opponent across the centre
            ULTIMATE  | 5/1                 | LOOK_AHEAD | it takes a corner of that board. That sends the opponent to board 1, which is still empty
            ULTIMATE  | 5/1                 | RANDOM     | it picked a cell at random. That sends the opponent to board 1, which is still empty
            ULTIMATE  | 5/1 1/5 5/2 2/5     | LOOK_AHEAD | it takes the centre of that board. But that sends the opponent to board 5, which they can win at once
            ULTIMATE  | 5/1 1/5 5/2 2/5 5/3 | RANDOM     | it wins that board with 1-2-3. That sends the opponent to board 3, which is still empty
            """)
    void saysWhatAPersonWould(Variant variant, String moves, Reason given, String reason) {
        History game = History.empty(variant);
        for (String move : moves.split(" ")) {
            game = game.play(Notation.cell(game.position(), move).orElseThrow());
        }

        assertThat(say(game.before(game.length()), game.last().orElseThrow(), given))
                .endsWith(": " + reason + ".");
    }

    @Test
    void nothingIsThreatenedOrBlockedAsVanishingRunsOutOfMoves() {
        List<Position> late = Stream.of(57, 58, 59)
                .flatMap(ply -> Stream.of(0x912, 0x614, 0x267).map(marks -> Positions.vanishing(marks, 0x835, ply)))
                .map(Position.class::cast)
                .toList();

        assertThat(late).noneMatch(Position::isOver);
        late.forEach(before -> before.moves().forEach(cell -> check(before, cell)));
    }

    @Test
    void everyLanguageFillsInBothSentences() {
        Decision advice = new Decision(36, Reason.LOOK_AHEAD, Optional.empty(), 0);
        for (String code : Languages.bundled().codes()) {
            GameText text = new GameText(Languages.bundled().find(code).orElseThrow(), Variant.ULTIMATE);

            assertThat(text.hint(Variant.ULTIMATE.start(), advice))
                    .contains(text.words().say("reason.board-corner"))
                    .containsPattern("5/1.*1")
                    .doesNotContain("{");
        }
    }

    private Explanation check(Position before, int cell) {
        Explanation why = Explanation.of(before, cell, Reason.NATURAL, 0);
        String said = new GameText(ENGLISH, before.variant()).move("Bot", cell, why);
        Claims claims = new Claims(before, cell, plain);
        Position after = before.play(cell);

        assertThat(claims.falseIn(said)).as("%s: %s", before, said).isEmpty();
        assertThat(said.substring(said.indexOf(": ") + 2))
                .hasSizeLessThanOrEqualTo(LONGEST)
                .doesNotContain("at random");
        if (before.layout().isNested() && !after.endsTheGame()) {
            assertThat(said).containsPattern("\\. (But t|T)hat .* the opponent");
        }
        if (after.winnerOf(before.layout().boardOf(cell)).isPresent()) {
            assertThat(said).containsAnyOf("it wins", "it completes");
        }
        return why;
    }

    private static String say(Position before, int cell, Reason given) {
        return new GameText(ENGLISH, before.variant()).move("Bot", cell, Explanation.of(before, cell, given, 0));
    }

    /** From games that mostly win and block, and so last long enough to reach every kind of ending. */
    private List<Position> positions(Variant variant) {
        List<Position> positions = new ArrayList<>();
        while (positions.size() < (variant == Variant.ULTIMATE ? 1200 : 400)) {
            Position position = variant.start();
            while (!position.endsTheGame()) {
                positions.add(position);
                position = position.play((random.nextInt(4) == 0 ? Heuristics.RANDOM : Heuristics.WIN_BLOCK)
                        .decide(position, random)
                        .cell());
            }
        }
        return positions;
    }
}
