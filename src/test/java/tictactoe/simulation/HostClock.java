package tictactoe.simulation;

import java.time.Clock;
import java.time.Duration;
import java.time.InstantSource;
import java.time.ZoneOffset;

/** The wall clock of the bot's host. It is wrong by whatever it has stepped, and stays so through a restart. */
final class HostClock {
    private final World world;
    private long lead;

    HostClock(World world) {
        this.world = world;
    }

    Clock wall() {
        InstantSource source = () -> world.time.instant().plusMillis(lead);
        return source.withZone(ZoneOffset.UTC);
    }

    /** Counts from the moment of this call, as if the machine had just booted. */
    Clock monotonic() {
        long booted = world.time.millis();
        InstantSource source = () -> world.time.instant().minusMillis(booted);
        return source.withZone(ZoneOffset.UTC);
    }

    void step(Duration by) {
        world.happened.add(by.isNegative() ? Incident.CLOCK_STEPS_BACK : Incident.CLOCK_STEPS_AHEAD);
        lead += by.toMillis();
    }

    void putRight() {
        lead = 0;
    }

    boolean isWrong() {
        return lead != 0;
    }
}
