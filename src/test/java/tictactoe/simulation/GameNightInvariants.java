package tictactoe.simulation;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import tictactoe.simulation.Debts.Debt;
import tictactoe.simulation.Stored.NoticeRow;

/** What must hold of sign-ups, the calls at their start, and the players' role. */
record GameNightInvariants(World world) {
    void check() {
        world.stored.rows("SELECT id FROM sign_ups", row -> row.getLong(1)).forEach(this::checkSignUp);
        List<Long> times = world.discord.messages.values().stream()
                .filter(message -> message.versions.get(0).body().pingedRole().isPresent())
                .map(Message::madeAt)
                .toList();
        for (int next = 1; next < times.size(); next++) {
            require(
                    times.get(next) - times.get(next - 1) >= Duration.ofHours(1).toMillis(),
                    "the role is pinged once an hour at most",
                    times);
        }
    }

    private void checkSignUp(long id) {
        long start = world.stored.count("SELECT starts_at FROM sign_ups WHERE id = ?", id);
        String status = world.stored
                .rows("SELECT status FROM sign_ups WHERE id = ?", row -> row.getString(1), id)
                .get(0);
        require(Set.of("started", "missed", "called-off").contains(status), "every sign-up is settled", status);
        if (status.equals("missed")) {
            require(
                    world.time.millis() > start + Duration.ofHours(1).toMillis(),
                    "a start is missed only after an hour",
                    id);
        }
        if (status.equals("started")
                && world.faults
                        .all()
                        .anyMatch(fault -> !fault.isResume() && fault.from() <= start && start < fault.to())) {
            world.happened.add(Incident.START_IN_AN_OUTAGE);
        }
        List<NoticeRow> calls = world.stored.notices("start", id);
        List<Long> owed = world.stored.rows(
                "SELECT member_id FROM signed_up WHERE sign_up_id = ? AND member_id NOT IN (SELECT member_id FROM denied_members)",
                row -> row.getLong(1),
                id);
        require(owed.isEmpty() || !calls.isEmpty(), "those who signed up have a call", owed);
        List<Long> pinged = calls.stream()
                .flatMap(call -> postsOf(call).stream())
                .flatMap(post -> post.versions.get(0).body().pinged().stream())
                .toList();
        require(Set.copyOf(pinged).size() == pinged.size(), "nobody is called twice", pinged);
        for (NoticeRow call : calls) {
            require(call.createdAt() >= start, "nobody is called early", call);
            require(
                    pinged.containsAll(owed)
                            || (postsOf(call).isEmpty() && !new Debts(world).couldHavePosted(debtOf(call))),
                    "all who signed up are called",
                    owed,
                    pinged);
        }
    }

    /** It is owed for as long as its tournament is open. */
    private Debt debtOf(NoticeRow call) {
        long closesAt = world.stored.count(
                "SELECT closes_at FROM tournaments WHERE channel_id = ? AND opened_at <= ? ORDER BY opened_at DESC LIMIT 1",
                call.channel(),
                call.createdAt());
        return new Debt(
                call.channel(),
                List.of(call.id()),
                call.createdAt(),
                closesAt,
                world.network.where(request -> request.nonce() == call.id()));
    }

    private List<Message> postsOf(NoticeRow call) {
        return world.discord.messages.values().stream()
                .filter(message -> message.nonce() == call.id())
                .toList();
    }

    private void require(boolean holds, String invariant, Object... evidence) {
        world.verdict.require(holds, invariant, evidence);
    }
}
