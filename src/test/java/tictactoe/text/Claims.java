package tictactoe.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tictactoe.engine.solver.PlainSearch;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;
import tictactoe.rules.Position;
import tictactoe.rules.Variant;

/** Reads back the English of a move's reason, and holds it to the marks on the board. It has its own idea of lines. */
public final class Claims {
    private static final Pattern NAMES = Pattern.compile("\\b[a-e]?\\d+((-|, )[a-e]?\\d)*\\b");
    private static final List<List<List<Integer>>> LINES = List.of(lines(3, 3), lines(4, 4), lines(5, 4));

    private final Position before;
    private final Position after;
    private final int cell;
    private final int board;
    private final int side;
    private final Mark mover;
    private final Mark other;
    private final PlainSearch plain;

    /** The search is used only for what an engine says that it has proved. */
    public Claims(Position before, int cell, PlainSearch plain) {
        this.before = before;
        this.after = before.play(cell);
        this.cell = cell;
        this.board = before.layout().boardOf(cell);
        this.side = before.layout().side();
        this.mover = before.turn();
        this.other = mover.opponent();
        this.plain = plain;
    }

    /** The sentences of a move's or a hint's reason. */
    static List<String> sentences(String said) {
        return List.of(said.substring(said.indexOf(": ") + 2, said.length() - 1)
                .toLowerCase(Locale.ROOT)
                .split("\\. "));
    }

    /** A sentence without its cells and numbers. */
    static String form(String sentence) {
        return NAMES.matcher(sentence).replaceAll("#");
    }

    public List<String> falseIn(String said) {
        return sentences(said).stream()
                .filter(sentence -> !isTrue(
                        form(sentence),
                        NAMES.matcher(sentence)
                                .results()
                                .map(MatchResult::group)
                                .toList()))
                .toList();
    }

    boolean losesAtOnce() {
        return after.moves().stream().anyMatch(reply -> isWonBy(other, after.play(reply)));
    }

    private boolean isTrue(String form, List<String> names) {
        if (form.matches("(but )?that .*")) {
            return isTrueOfSending(form, names.isEmpty() ? -1 : Integer.parseInt(names.get(0)) - 1);
        }
        List<Integer> first = cells(names, 0);
        List<Integer> second = cells(names, 1);
        return switch (form) {
            case "it picked a cell at random",
                    "it came out best when looking ahead",
                    "it scores best on a count of open lines" -> true;
            case "it was the only move left" -> before.moves().size() == 1;
            case "it forces a win" -> plain.score(after) < 0;
            case "it forces a win in # moves" ->
                plain.score(after) < 0 && Integer.parseInt(names.get(0)) == plain.winnersMoves(after) + 1;
            case "it holds the draw" -> plain.score(after) == 0;
            case "it is safe, and leaves room for a mistake" -> plain.score(after) == 0 && canGoWrong(after);
            case "it holds out the longest" -> plain.score(before) < 0 && -plain.score(after) == plain.score(before);
            default ->
                before.variant() == Variant.MISERE ? isTrueOfMisere(form, first) : isTrueOfLines(form, first, second);
        };
    }

    private boolean isTrueOfLines(String form, List<Integer> first, List<Integer> second) {
        return switch (form) {
            case "it completes #" -> after.win().equals(Optional.of(new Outcome.Win(mover, first)));
            case "it blocks #" -> blocks(first);
            case "it threatens #" -> threatens(first);
            case "it blocks # and threatens #" -> blocks(first) && threatens(second);
            case "it makes a fork, with wins waiting at #" -> forks(first);
            case "it blocks # and makes a fork, with wins waiting at #" -> blocks(first) && forks(second);
            case "it stops a fork at #" ->
                first.equals(forkCells(before, other))
                        && forkCells(after, other).isEmpty();
            case "it builds on #, and threatens to make a fork" ->
                builds(first)
                        && !losesAtOnce()
                        && forkCells(after, mover).stream().anyMatch(first::contains);
            case "it builds on #" -> builds(first);
            case "it builds on two lines at once, # and #" -> builds(first) && builds(second) && !first.equals(second);
            case "it spoils the line #" -> spoils(first);
            case "it spoils two lines at once, # and #" -> spoils(first) && spoils(second) && !first.equals(second);
            case "it builds on # and spoils #" -> builds(first) && spoils(second);
            case "it makes a start on #" -> held(after, mover, first).equals(List.of(cell)) && canMake(first);
            case "it is a quiet move", "it is a waiting move" ->
                through(cell).stream().noneMatch(line -> canMake(line) || spoils(line));
            case "it takes the centre when it can", "it takes the centre of that board" -> isCentre();
            case "it takes the centre, where the most lines cross" ->
                isCentre()
                        && cellsOf(board)
                                .allMatch(any ->
                                        through(any).size() <= through(cell).size());
            case "it starts near the middle, where there is room to build" -> borders(cell) == 0 && isFirstMark();
            case "a corner is on more lines than an edge" ->
                borders(cell) == 2
                        && cellsOf(board)
                                .filter(any -> borders(any) == 1)
                                .allMatch(edge ->
                                        through(edge).size() < through(cell).size());
            case "but the opponent has a winning move" -> losesAtOnce();
            default ->
                before.variant() == Variant.VANISHING
                        ? isTrueOfVanishing(form, first, second)
                        : isTrueOfUltimate(form, first);
        };
    }

    private boolean isTrueOfVanishing(String form, List<Integer> first, List<Integer> second) {
        return switch (form) {
            case "it lines up #, and the mark in the way, on #, is the next to go" ->
                after.moves().stream()
                        .map(after::play)
                        .allMatch(next -> next.allows(second.get(0))
                                && next.play(second.get(0)).win().equals(Optional.of(new Outcome.Win(mover, first))));
            case "but lifting the mark on # opens # for the opponent" ->
                held(before, mover, first).equals(first)
                        && after.play(first.get(0)).win().equals(Optional.of(new Outcome.Win(other, second)));
            case "there is no need to block #, as the mark on # goes next" ->
                held(after, other, first).size() == 2
                        && first.containsAll(second)
                        && !losesAtOnce()
                        && after.moves().stream()
                                .allMatch(reply ->
                                        after.play(reply).markAt(second.get(0)).isEmpty());
            default -> throw unknown(form);
        };
    }

    private boolean isTrueOfMisere(String form, List<Integer> named) {
        List<Integer> fatal = completing(before, mover, 0);
        return switch (form) {
            case "every free cell loses" -> fatal.equals(before.moves());
            case "every reply now loses at once" ->
                !after.isOver() && completing(after, other, 0).equals(after.moves());
            case "it slips up and completes #" ->
                after.win().equals(Optional.of(new Outcome.Win(other, named))) && !fatal.equals(before.moves());
            case "it is the only cell that does not complete a line" ->
                !fatal.contains(cell) && fatal.size() == before.moves().size() - 1;
            case "it stays clear of #, which would lose at once" -> named.equals(fatal) && !fatal.contains(cell);
            case "it mirrors the opponent across the centre" ->
                held(before, mover, List.of(4)).size() == 1
                        && held(before, other, List.of(8 - cell)).size() == 1;
            case "from the centre, it can mirror every move" -> isCentre() && before.ply() == 0;
            case "an edge is on the fewest lines" -> borders(cell) == 1;
            case "a first mark is no danger yet" -> isFirstMark();
            case "it leaves # free, where the opponent would complete a line" ->
                named.equals(completing(after, other, 0));
            case "it makes no pair that could become a line" ->
                completing(after, mover, 0).isEmpty();
            case "it makes no line yet, but rules out # for later" ->
                fatal.isEmpty() && named.equals(completing(after, mover, 0));
            default -> throw unknown(form);
        };
    }

    private boolean isTrueOfUltimate(String form, List<Integer> named) {
        boolean won = after.winnerOf(board).equals(Optional.of(mover));
        List<Integer> digits = named.stream().map(each -> each % 9).toList();
        return switch (form) {
            case "it completes the line of boards #" -> after.win().equals(Optional.of(new Outcome.Win(mover, digits)));
            case "it wins that board with #" -> won && lacksOnly(before, mover, named, cell);
            case "it wins that board, and now needs only board # for the game" ->
                won && !losesAtOnce() && decisive(after, mover).equals(digits);
            case "it wins that board, making a fork on the large board" ->
                won && !losesAtOnce() && decisive(after, mover).size() > 1;
            case "it wins the board that the opponent needed for the game" ->
                won && decisive(before, other).contains(board);
            case "it saves that board by blocking #" -> saves(named);
            case "it blocks #, with that board and the game at stake" ->
                saves(named) && decisive(before, other).contains(board);
            case "it threatens to win that board with #" -> threatens(named);
            case "it threatens #, for that board and the game" ->
                threatens(named) && decisive(after, mover).contains(board);
            case "it ends the opponent's hopes of that board" ->
                canWin(before, other, board) && !canWin(after, other, board);
            case "it takes a corner of that board" -> borders(cell) == 2;
            case "it gains a foothold in that board" -> isFirstMark();
            default -> throw unknown(form);
        };
    }

    /** The target is -1 for a free move. */
    private boolean isTrueOfSending(String form, int target) {
        List<Integer> boards =
                after.moves().stream().map(reply -> reply / 9).distinct().toList();
        if (target < 0 ? boards.size() < 2 : !boards.equals(List.of(target))) {
            return false;
        }
        boolean gift = after.moves().stream()
                .anyMatch(reply -> after.play(reply).winnerOf(reply / 9).isPresent());
        List<Integer> cells = cellsOf(target).boxed().toList();
        return switch (form.replaceAll("that (sends the opponent to board #|gives the opponent a free move), ", "")) {
            case "which is still empty" -> after.moves().size() == 9;
            case "where they have no mark yet" -> held(after, other, cells).isEmpty();
            case "which they can no longer win" -> !canWin(after, other, target);
            case "which they cannot win yet", "but no board to win with it" -> !gift;
            case "where they can block but not yet win" ->
                !gift && !completing(after, mover, target).isEmpty();
            case "that lets the opponent win board #, but it is of no use to either side" ->
                gift
                        && LINES.get(0).stream()
                                .filter(line -> line.contains(target))
                                .noneMatch(line -> line.stream().allMatch(each -> canWin(after, mover, each))
                                        || line.stream().allMatch(each -> canWin(after, other, each)));
            case "but which they can win at once", "but which can win a board" -> gift && !losesAtOnce();
            case "but where they can win the game", "but which can win the game" -> losesAtOnce();
            case "with no way to save the game", "but no way to save the game" -> plain.score(after) < 0;
            default -> throw unknown(form);
        };
    }

    private boolean blocks(List<Integer> line) {
        return !after.isOver() && lacksOnly(before, other, line, cell);
    }

    private boolean saves(List<Integer> line) {
        return blocks(line) && completing(after, other, board).isEmpty();
    }

    private boolean threatens(List<Integer> line) {
        return canMake(line) && held(after, mover, line).size() == line.size() - 1 && !losesAtOnce();
    }

    private boolean forks(List<Integer> wins) {
        return wins.size() > 1 && wins.equals(completing(after, mover, board)) && !losesAtOnce();
    }

    private boolean builds(List<Integer> line) {
        return canMake(line) && held(after, mover, line).size() > 1;
    }

    private boolean canMake(List<Integer> line) {
        return line.contains(cell) && held(after, other, line).isEmpty() && canFill(mover, line, after.movesLeft() / 2);
    }

    private boolean spoils(List<Integer> line) {
        return held(after, mover, line).equals(List.of(cell))
                && !held(after, other, line).isEmpty()
                && canFill(other, line, (after.movesLeft() + 1) / 2);
    }

    /** Whether a side that took the rest of a line in so many moves would then hold it all, lifting included. */
    private boolean canFill(Mark mark, List<Integer> line, int moves) {
        List<Integer> rest = new ArrayList<>(line);
        rest.removeAll(held(after, mark, line));
        List<Integer> marks = new ArrayList<>(after.liftingOrder(mark));
        marks.addAll(rest);
        boolean lasts = after.variant() != Variant.VANISHING
                || marks.subList(Math.max(0, marks.size() - 3), marks.size()).containsAll(line);
        return linesOf(board).contains(line) && rest.size() <= moves && lasts;
    }

    /** Whether the side holds all else of a true line, with marks that its next move leaves in place. */
    private boolean lacksOnly(Position position, Mark mark, List<Integer> line, int gap) {
        List<Integer> rest = line.stream().filter(each -> each != gap).toList();
        return line.contains(gap)
                && position.markAt(gap).isEmpty()
                && held(position, mark, rest).equals(rest)
                && position.nextToGo(mark).filter(rest::contains).isEmpty()
                && through(gap).contains(line);
    }

    private List<Integer> completing(Position position, Mark mark, int on) {
        List<List<Integer>> lines = linesOf(on);
        return cellsOf(on)
                .filter(gap ->
                        lines.stream().anyMatch(line -> line.contains(gap) && lacksOnly(position, mark, line, gap)))
                .boxed()
                .toList();
    }

    private List<Integer> forkCells(Position position, Mark mark) {
        List<Integer> open = new ArrayList<>(position.moves());
        open.removeAll(completing(position, mark, board));
        return open.stream()
                .filter(fork -> through(fork).stream()
                                .filter(line -> held(position, mark, line).size() == line.size() - 2)
                                .flatMap(List::stream)
                                .filter(next -> !next.equals(fork) && open.contains(next))
                                .distinct()
                                .count()
                        > 1)
                .toList();
    }

    /** The small boards that this side could still win, and the game with them. */
    private List<Integer> decisive(Position position, Mark mark) {
        IntPredicate won = each -> position.winnerOf(each).equals(Optional.of(mark));
        return IntStream.range(0, 9)
                .filter(last -> !won.test(last) && canWin(position, mark, last))
                .filter(last -> LINES.get(0).stream()
                        .anyMatch(line -> line.stream().allMatch(each -> each == last || won.test(each))))
                .boxed()
                .toList();
    }

    private boolean canWin(Position position, Mark mark, int on) {
        return position.winnerOf(on).isPresent()
                ? position.winnerOf(on).get() == mark
                : linesOf(on).stream()
                        .anyMatch(line -> held(position, mark.opponent(), line).isEmpty());
    }

    private boolean canGoWrong(Position position) {
        return position.moves().stream()
                .map(position::play)
                .anyMatch(next -> plain.score(next) > 0
                        || next.moves().stream()
                                .map(next::play)
                                .anyMatch(later -> plain.score(later) == 0 && canGoWrong(later)));
    }

    private boolean isFirstMark() {
        return held(before, mover, cellsOf(board).boxed().toList()).isEmpty();
    }

    private boolean isCentre() {
        return side % 2 == 1 && cell % (side * side) == side * side / 2;
    }

    private long borders(int any) {
        return IntStream.of(any % side, any / side % side)
                .filter(index -> index == 0 || index == side - 1)
                .count();
    }

    private IntStream cellsOf(int on) {
        return IntStream.range(on * side * side, (on + 1) * side * side);
    }

    private List<List<Integer>> through(int any) {
        return linesOf(any / (side * side)).stream()
                .filter(line -> line.contains(any))
                .toList();
    }

    private List<List<Integer>> linesOf(int on) {
        List<List<Integer>> lines = LINES.get(side - 3);
        return on == 0
                ? lines
                : lines.stream()
                        .map(line -> line.stream().map(each -> 9 * on + each).toList())
                        .toList();
    }

    /** A count of moves may be no cell's name. */
    private List<Integer> cells(List<String> names, int index) {
        return index >= names.size()
                ? List.of()
                : Stream.of(names.get(index).split("-|, "))
                        .map(name -> before.layout().read(name, List.of(board)).orElse(-1))
                        .toList();
    }

    private static List<Integer> held(Position position, Mark mark, List<Integer> cells) {
        return cells.stream()
                .filter(each -> position.markAt(each).equals(Optional.of(mark)))
                .toList();
    }

    private static boolean isWonBy(Mark mark, Position position) {
        return position.win().filter(win -> win.winner() == mark).isPresent();
    }

    private static List<List<Integer>> lines(int side, int length) {
        List<List<Integer>> lines = new ArrayList<>();
        for (int start = 0; start < side * side; start++) {
            for (int[] way : new int[][] {{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
                int lastRow = start / side + way[0] * (length - 1);
                int lastColumn = start % side + way[1] * (length - 1);
                if (lastRow < side && lastColumn >= 0 && lastColumn < side) {
                    lines.add(Stream.iterate(start, each -> each + way[0] * side + way[1])
                            .limit(length)
                            .toList());
                }
            }
        }
        return lines;
    }

    private static AssertionError unknown(String form) {
        return new AssertionError("a reason that this test does not know: " + form);
    }
}
