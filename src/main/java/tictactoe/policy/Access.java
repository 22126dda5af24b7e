package tictactoe.policy;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tictactoe.common.Result;

/**
 * The channels or roles that may start games. An empty allowed list means all, and the denied list wins.
 *
 * @param listed true for an id that is allowed, false for one that is denied
 */
public record Access(Map<Long, Boolean> listed) {
    static final Access OPEN = new Access(Map.of());

    /** So that both kinds of list fit in one message. */
    private static final int MAX_LISTED = 50;

    public List<Long> allowed() {
        return withVerdict(true);
    }

    public List<Long> denied() {
        return withVerdict(false);
    }

    /** Judges a member's roles, or a channel and its parent. */
    boolean permits(Set<Long> ids) {
        return !denies(ids) && (!listed.containsValue(true) || ids.stream().anyMatch(listed::containsKey));
    }

    boolean denies(Set<Long> ids) {
        return ids.stream().anyMatch(id -> !listed.getOrDefault(id, true));
    }

    /** Puts an id on one list, or with no verdict takes it off both. */
    public Result<Access> with(long id, Optional<Boolean> allow) {
        Map<Long, Boolean> next = new HashMap<>(listed);
        allow.ifPresentOrElse(verdict -> next.put(id, verdict), () -> next.remove(id));
        return next.size() > MAX_LISTED
                ? Result.refused(PolicyRefusal.LIST_FULL)
                : Result.of(new Access(Map.copyOf(next)));
    }

    Access without(long id) {
        Map<Long, Boolean> next = new HashMap<>(listed);
        next.remove(id);
        return new Access(Map.copyOf(next));
    }

    private List<Long> withVerdict(boolean verdict) {
        return listed.entrySet().stream()
                .filter(entry -> entry.getValue() == verdict)
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
    }
}
