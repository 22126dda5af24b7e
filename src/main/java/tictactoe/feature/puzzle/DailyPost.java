package tictactoe.feature.puzzle;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * What a guild's daily post tells of the day before.
 *
 * @param groups those who solved that day's puzzle there, fewest tries first
 */
record DailyPost(LocalDate day, List<Group> groups, int streak) {
    static final int SOLVERS_NAMED = 20;

    /** For a solve of a release that did not keep them. It comes after any real number. */
    static final int UNKNOWN_TRIES = PuzzleProgress.TRIES + 1;

    /** The posts rest after so many days on which the bot was up and nobody solved. */
    static final int PATIENCE_DAYS = 7;

    record Solver(long member, int tries) {}

    /** Those who took the same number of tries, of whom only some may be named. */
    record Group(int tries, List<Long> named, int count) {}

    /** Those with the fewest tries are the first to be named. */
    static DailyPost of(LocalDate day, List<Solver> solvers, int streak) {
        Map<Integer, List<Long>> byTries = solvers.stream()
                .collect(Collectors.groupingBy(
                        Solver::tries, TreeMap::new, Collectors.mapping(Solver::member, Collectors.toList())));
        List<Group> groups = new ArrayList<>();
        int room = SOLVERS_NAMED;
        for (Map.Entry<Integer, List<Long>> members : byTries.entrySet()) {
            List<Long> named = members.getValue().stream().sorted().limit(room).toList();
            groups.add(new Group(members.getKey(), named, members.getValue().size()));
            room -= named.size();
        }
        return new DailyPost(day, groups, streak);
    }
}
