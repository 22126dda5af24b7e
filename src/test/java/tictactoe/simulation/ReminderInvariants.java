package tictactoe.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import tictactoe.game.Match;
import tictactoe.platform.discord.Route;
import tictactoe.simulation.Debts.Debt;
import tictactoe.simulation.Stored.NoticeRow;
import tictactoe.simulation.Stored.State;

/** What must hold of the pings that call a player back to their turn. */
record ReminderInvariants(World world, List<State> states) {
    static final String WORDS = "it is your move";
    static final String LAST_CALL = "last call";

    /** A time in which a turn had one deadline. */
    private record Period(long from, long until, long deadline) {}

    static String timestamp(long millis) {
        return "<t:" + (millis + 999) / 1000 + ":";
    }

    void check() {
        check("reminder", WORDS);
        check("last-call", LAST_CALL);
        new SlowGameInvariants(world, states).check();
    }

    private void check(String kind, String words) {
        List<NoticeRow> rows = world.stored.notices(kind);
        List<Message> reminders = world.discord.publicSaying(words);
        Set<Long> ids = rows.stream().map(NoticeRow::id).collect(Collectors.toSet());
        reminders.forEach(message -> require(ids.contains(message.nonce()), "every reminder is stored", message));
        require(
                rows.stream()
                                .map(row -> row.subject() + " " + row.number())
                                .distinct()
                                .count()
                        == rows.size(),
                "no reminder is sent twice",
                rows);
        for (NoticeRow row : rows) {
            List<Message> posts = reminders.stream()
                    .filter(message -> message.nonce() == row.id())
                    .toList();
            List<Period> turn = periodsOf(row);
            require(posts.size() < 2, "no reminder is sent twice", posts);
            if (posts.isEmpty()) {
                Debt debt = debt(row, turn.get(turn.size() - 1).until());
                require(!new Debts(world).couldHavePosted(debt), "a reminder that is owed is posted", debt);
            } else {
                itWasDeleted(row, posts.get(0));
                turn.forEach(period -> itShowedTheDeadline(row, posts.get(0), period));
            }
        }
    }

    private void itWasDeleted(NoticeRow row, Message message) {
        List<Exchange> requests = requestsFor(row, message, Long.MAX_VALUE);
        Exchange last = requests.get(requests.size() - 1);
        boolean refused = last.wasForbidden() && !(last.route instanceof Route.ChannelEdit);
        boolean lost = row.message() == Match.UNSHOWN
                && !new Debts(world).couldHavePosted(debt(row, world.time.millis() + Debts.NONCE_MILLIS));
        require(message.deleted || refused || lost, "no reminder is left behind", row, requests);
    }

    private void itShowedTheDeadline(NoticeRow row, Message message, Period period) {
        List<Exchange> requests = requestsFor(row, message, period.until());
        Optional<String> shown = message.versions.stream()
                .filter(version -> version.at() < period.until())
                .reduce((earlier, later) -> later)
                .map(version -> Bodies.text(version.body()));
        if (row.message() == Match.UNSHOWN
                || shown.isEmpty()
                || shown.get().contains(timestamp(period.deadline()))
                || requests.get(requests.size() - 1).wasForbidden()) {
            return;
        }
        Debt edit = new Debt(row.channel(), List.of(), period.from(), period.until(), requests);
        require(
                !new Debts(world).couldHaveEdited(edit),
                "a reminder shows the present deadline",
                shown.get(),
                period,
                edit);
    }

    private List<Period> periodsOf(NoticeRow row) {
        List<State> game =
                states.stream().filter(state -> state.match() == row.subject()).toList();
        long replaced = world.stored.notices("last-call", row.subject()).stream()
                .filter(call -> call.number() == row.number() && call.id() != row.id())
                .mapToLong(NoticeRow::createdAt)
                .min()
                .orElse(Long.MAX_VALUE);
        List<Period> periods = new ArrayList<>();
        for (int index = 0; index < game.size(); index++) {
            State state = game.get(index);
            if (state.live() && state.turn() == row.number() && timeOf(state) < replaced) {
                long until = index + 1 < game.size() ? timeOf(game.get(index + 1)) : world.time.millis();
                periods.add(new Period(timeOf(state), Math.min(until, replaced), state.deadline()));
            }
        }
        return periods;
    }

    private long timeOf(State state) {
        return world.writes.timeOf(Stored.STATES, state.number());
    }

    private Debt debt(NoticeRow row, long until) {
        return new Debt(
                row.channel(),
                List.of(row.id()),
                row.createdAt(),
                until,
                world.network.where(request -> request.nonce() == row.id()));
    }

    private List<Exchange> requestsFor(NoticeRow row, Message message, long until) {
        return world.network.where(
                request -> request.sentAt < until && (request.nonce() == row.id() || request.target == message));
    }

    private void require(boolean holds, String invariant, Object... evidence) {
        world.verdict.require(holds, invariant, evidence);
    }
}
