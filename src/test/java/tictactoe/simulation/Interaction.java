package tictactoe.simulation;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import net.dv8tion.jda.api.Permission;
import tictactoe.common.Request;
import tictactoe.common.Venue;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.GuildContext;
import tictactoe.platform.discord.Incoming;
import tictactoe.platform.discord.Input;

/** A command or click as Discord keeps it, for as long as its token can be used. */
final class Interaction {
    static final long TOKEN_MILLIS = Duration.ofMinutes(15).toMillis();
    static final long ANSWER_MILLIS = 3000;

    final long id;
    final long member;
    final Venue venue;
    final Input input;
    final long madeAt;
    /** Whether it reached a bot that was running. */
    boolean delivered;

    boolean answered;

    /** Whether its answer was that the bot is too busy. */
    boolean turnedAway;

    /** What its token edits. */
    Message original;

    Interaction(long id, long member, Venue venue, Input input, long madeAt) {
        this.id = id;
        this.member = member;
        this.venue = venue;
        this.input = input;
        this.madeAt = madeAt;
    }

    boolean presses(Action action) {
        return input instanceof Input.Click click
                && ButtonId.parse(click.customId()).orElseThrow().is(action);
    }

    boolean runs(String command) {
        return input instanceof Input.Typed typed && typed.name().equals(command);
    }

    Incoming incoming() {
        Map<Long, Long> permissions = new HashMap<>();
        if (input instanceof Input.Typed typed) {
            typed.options()
                    .users()
                    .values()
                    .forEach(named -> permissions.put(named.id(), Permission.VIEW_CHANNEL.getRawValue()));
        }
        if (member == Moderator.ID) {
            permissions.put(member, Permission.MANAGE_SERVER.getRawValue());
        }
        return new Incoming(
                new Request(id, member, venue, Set.of(venue.channel()), Set.of()),
                Long.toString(id),
                new GuildContext(false, Optional.empty(), permissions, Map.of()),
                input);
    }

    @Override
    public String toString() {
        return input + " by " + member + " at " + Instant.ofEpochMilli(madeAt);
    }
}
