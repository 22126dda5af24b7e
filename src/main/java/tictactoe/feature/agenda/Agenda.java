package tictactoe.feature.agenda;

import java.util.List;
import java.util.Optional;
import tictactoe.feature.Core;
import tictactoe.feature.Paging;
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

    Page page(long member, long guild, long wanted) {
        List<Item> all = store.of(member, guild).stream()
                .flatMap(match -> Item.of(match.with(matches.current(match)), member).stream())
                .sorted(Item.ORDER)
                .toList();
        Paging paging = Paging.of(wanted, all.size(), PAGE_SIZE);
        List<Item> shown = all.stream()
                .skip(paging.before())
                .limit(PAGE_SIZE)
                .flatMap(item -> withTrueDeadline(item).stream())
                .sorted(Item.ORDER)
                .toList();
        return new Page(paging.number(), paging.pages(), shown);
    }

    /** A stored deadline allows for a cut only once it has passed. This costs a read, so only a page gets it. */
    private Optional<Item> withTrueDeadline(Item item) {
        return Item.of(item.match().with(clock.applied(item.match())), item.member());
    }
}
