package tictactoe.feature.puzzle;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.LongStream;
import tictactoe.engine.Engine;
import tictactoe.lineup.EngineName;
import tictactoe.lineup.Engines;
import tictactoe.rules.Grid;
import tictactoe.rules.History;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.rules.Variant;

/**
 * Works out each date's puzzle. Every host must get the same one, so the only chance here is {@link Random}, whose
 * numbers are the same on every Java. No two weekdays have both the same board and the same length, so a puzzle could
 * repeat only on its own weekday.
 */
public final class PuzzleCalendar {
    /** A year holds no two weeks that are this far apart. */
    private static final int WEEKS = 53;

    /** From so many marks on, every move of 5x5 is judged in a few milliseconds. */
    static final int FEWEST_MARKS = 10;

    private static final int MOST_MARKS = 15;

    private final Engines engines = Engines.forEndings();
    private final Map<Integer, List<Puzzle>> vanishingByLength = new ConcurrentHashMap<>();

    public static LocalDate dayOf(Instant time) {
        return LocalDate.ofInstant(time, ZoneOffset.UTC);
    }

    public static Instant endOf(LocalDate day) {
        return day.plusDays(1).atStartOfDay(ZoneOffset.UTC).toInstant();
    }

    public Engine solverOf(Variant variant) {
        return engines.of(EngineName.PERFECT, variant);
    }

    public Puzzle on(LocalDate date) {
        long week = Math.floorDiv(date.toEpochDay(), 7);
        Random random = new Random(date.toEpochDay() * 0x9E3779B97F4A7C15L);
        return switch (date.getDayOfWeek()) {
            case MONDAY -> listed(2, week, random);
            case TUESDAY -> sampled(2, week, random);
            case WEDNESDAY -> listed(3, week, random);
            case THURSDAY -> sampled(3, week, random);
            case FRIDAY -> listed(4, week, random);
            case SATURDAY -> sampled(4, week, random);
            case SUNDAY -> sampled(5, week, random);
        };
    }

    /** Every puzzle of vanishing of one length, with one of each set of images, each by its shortest game. */
    List<Puzzle> allOfVanishing(int winIn) {
        List<History> games = new ArrayList<>(List.of(History.empty(Variant.VANISHING)));
        Set<Long> seen = new HashSet<>();
        for (int next = 0; next < games.size(); next++) {
            History game = games.get(next);
            for (int cell : game.position().moves()) {
                if (seen.add(shape(game.position().play(cell)))) {
                    games.add(game.play(cell));
                }
            }
        }
        return games.stream()
                .flatMap(game -> Puzzle.in(game, winIn, solverOf(game.variant())).stream())
                .toList();
    }

    /** The weeks go through all of them in one shuffled order. */
    private Puzzle listed(int winIn, long week, Random random) {
        List<Puzzle> all = new ArrayList<>(vanishingByLength.computeIfAbsent(winIn, this::allOfVanishing));
        Collections.shuffle(all, new Random(winIn));
        Puzzle puzzle = all.get(Math.floorMod(week, all.size()));
        int way = random.nextInt(Grid.SYMMETRIES);
        return new Puzzle(
                History.of(
                        puzzle.variant(),
                        puzzle.start().cells().stream()
                                .map(cell -> Grid.image(cell, way, 3))
                                .toList()),
                winIn,
                Grid.image(puzzle.solution(), way, 3));
    }

    /** 5x5 has too many positions to list. Each shape belongs to one week of the year, and is taken in no other. */
    private Puzzle sampled(int winIn, long week, Random random) {
        while (true) {
            History game = History.empty(Variant.FIVE);
            while (game.length() < MOST_MARKS && !game.position().isOver()) {
                int cell = random.nextInt(game.position().layout().cells());
                if (!game.position().allows(cell)) {
                    continue;
                }
                game = game.play(cell);
                if (game.length() >= FEWEST_MARKS && Math.floorMod(shape(game.position()) - week, WEEKS) == 0) {
                    Optional<Puzzle> found = Puzzle.in(game, winIn, solverOf(game.variant()));
                    if (found.isPresent()) {
                        return found.get();
                    }
                }
            }
        }
    }

    /** A number that a position shares with its images, and with the same position for the other side. */
    private static long shape(Position position) {
        int side = position.layout().side();
        int bitsPerCell = (Long.SIZE - 1) / (side * side);
        long[] images = new long[Grid.SYMMETRIES];
        for (int cell = 0; cell < side * side; cell++) {
            Mark mark = position.markAt(cell).orElse(null);
            if (mark != null) {
                long digit = 2L * (position.liftingOrder(mark).indexOf(cell) + 1) + (mark == position.turn() ? 1 : 2);
                for (int way = 0; way < images.length; way++) {
                    images[way] |= digit << (bitsPerCell * Grid.image(cell, way, side));
                }
            }
        }
        return LongStream.of(images).min().orElseThrow();
    }
}
