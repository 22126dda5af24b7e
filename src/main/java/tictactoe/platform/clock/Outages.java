package tictactoe.platform.clock;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import tictactoe.common.Availability;
import tictactoe.platform.clock.UptimeStore.Outage;
import tictactoe.platform.runtime.Clocks;

/** The times in which single guilds were unavailable while their shard was not. */
final class Outages {
    private final Map<Long, List<Outage>> byGuild = new HashMap<>();
    private final Set<Outage> unsaved = new LinkedHashSet<>();

    /** Whether each guild is out, as told before the date was sure. No clock runs until then, so the news can wait. */
    private final Map<Long, Boolean> undated = new ConcurrentHashMap<>();

    Outages(List<Outage> stored) {
        stored.forEach(this::add);
    }

    synchronized void set(long guild, boolean unavailable, Clocks clocks) {
        undated.put(guild, unavailable);
        if (clocks.isSure()) {
            date(clocks.now());
        }
    }

    /** Takes a time that is sure for that of whatever has waited for one. Every frame calls this, so it seldom locks. */
    void date(Instant now) {
        if (!undated.isEmpty()) {
            synchronized (this) {
                undated.forEach((guild, unavailable) -> note(guild, unavailable, now));
                undated.clear();
            }
        }
    }

    private void note(long guild, boolean unavailable, Instant now) {
        Outage open = openIn(guild).orElse(null);
        if (open == null && unavailable) {
            keep(new Outage(guild, now, Optional.empty()));
        } else if (open != null && !unavailable) {
            of(guild).remove(open);
            keep(new Outage(guild, open.from(), Optional.of(Collections.max(List.of(now, open.from())))));
        }
    }

    synchronized boolean isOpen(long guild) {
        return undated.getOrDefault(guild, openIn(guild).isPresent());
    }

    synchronized Availability takenFrom(Availability shard, long guild) {
        Availability rest = shard;
        for (Outage outage : of(guild)) {
            rest = rest.without(outage.from(), outage.to());
        }
        return rest;
    }

    synchronized List<Outage> unsaved() {
        return List.copyOf(unsaved);
    }

    synchronized void saved(List<Outage> saved) {
        saved.forEach(unsaved::remove);
    }

    /** One that still lasts is kept, wherever it began. */
    synchronized void forgetOutside(Instant from, Instant to) {
        byGuild.values()
                .forEach(outages -> outages.removeIf(outage -> outage.to()
                        .filter(end -> end.isBefore(from) || outage.from().isAfter(to))
                        .isPresent()));
        byGuild.values().removeIf(List::isEmpty);
    }

    private List<Outage> of(long guild) {
        return byGuild.getOrDefault(guild, List.of());
    }

    private Optional<Outage> openIn(long guild) {
        return of(guild).stream().filter(outage -> outage.to().isEmpty()).findFirst();
    }

    private void keep(Outage changed) {
        add(changed);
        unsaved.add(changed);
    }

    private void add(Outage outage) {
        byGuild.computeIfAbsent(outage.guild(), guild -> new ArrayList<>()).add(outage);
    }
}
