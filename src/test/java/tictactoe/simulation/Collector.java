package tictactoe.simulation;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tictactoe.common.Venue;

/** A member who challenges more members than a guild allows, none of whom answers. */
record Collector(World world) {
    static final Venue VENUE = Venues.of(22);

    private static final long ID = 107;
    private static final int MOST_GAMES = 20;
    private static final int CHALLENGES = 32;
    private static final long FIRST_RIVAL = 200;

    void challengeEveryone() {
        for (int sent = 0; sent < CHALLENGES; sent++) {
            long rival = FIRST_RIVAL + sent;
            world.time.after(world.random.nextInt(40_000), () -> new Crowd(world).challenge(ID, VENUE, rival));
        }
    }

    void check(List<Stored.State> states) {
        Set<Long> held = new HashSet<>();
        for (Stored.State state : states) {
            if (state.channel() == VENUE.channel() && state.live()) {
                held.add(state.match());
            } else {
                held.remove(state.match());
            }
            world.verdict.require(held.size() <= MOST_GAMES, "nobody has a 21st game", state);
            if (held.size() == MOST_GAMES) {
                world.happened.add(Incident.TWENTY_GAMES);
            }
        }
    }
}
