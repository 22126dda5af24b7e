package tictactoe.feature.agenda;

import java.util.List;
import java.util.Optional;
import tictactoe.feature.Core;
import tictactoe.match.MatchClock;
import tictactoe.match.Matches;

/** What a member has going on, a page at a time. It changes nothing, so it may read any channel's matches. */
record Agenda(AgendaStore store, Matches matches, MatchClock clock) {
    static final int PAGE_SIZE = 5;

    /** Its number counts from 0. */
    record Page(int number, int pages, List<Item> items) {}

    static Agenda of(Core core) {
        return new Agenda(new AgendaStore(core.database()), core.matches(), core.matchClock());
    }

    /** The list shrinks as games end, so a page past its end gives the last. */
    Page page(long member, long guild, long wanted) {
        List<Item> all = store.of(member, guild).stream()
                .flatMap(match -> Item.of(match.with(matches.current(match)), member).stream())
                .sorted(Item.ORDER)
                .toList();
        int pages = Math.max(1, (all.size() + PAGE_SIZE - 1) / PAGE_SIZE);
        int number = (int) Math.max(0, Math.min(wanted, pages - 1));
        List<Item> shown = all.stream()
                .skip((long) number * PAGE_SIZE)
                .limit(PAGE_SIZE)
                .flatMap(item -> withTrueDeadline(item).stream())
                .sorted(Item.ORDER)
                .toList();
        return new Page(number, pages, shown);
    }

    /** A stored deadline allows for a cut only once it has passed. This costs a read, so only a page gets it. */
    private Optional<Item> withTrueDeadline(Item item) {
        return Item.of(item.match().with(clock.applied(item.match())), item.member());
    }
}
