package tictactoe.policy;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tictactoe.common.Result;
import tictactoe.lineup.Level;
import tictactoe.text.Marks;

/**
 * What a guild's moderators have set.
 *
 * @param privateSolo whether every game against the bot is private
 */
public record GuildChoices(
        Optional<Level> difficulty,
        Optional<String> language,
        Optional<Marks> marks,
        Map<Limit, Integer> limits,
        Access channels,
        Access roles,
        boolean privateSolo,
        Set<Long> deniedMembers) {
    public static final GuildChoices NONE = new GuildChoices(
            Optional.empty(), Optional.empty(), Optional.empty(), Map.of(), Access.OPEN, Access.OPEN, false, Set.of());

    private static final int MAX_DENIED = 500;

    Optional<Integer> limit(Limit limit) {
        return Optional.ofNullable(limits.get(limit));
    }

    /** Whether boards and challenges read the same under both. */
    boolean looksLike(GuildChoices other) {
        return language.equals(other.language)
                && marks.equals(other.marks)
                && limit(Limit.MOVE_TIMEOUT).equals(other.limit(Limit.MOVE_TIMEOUT));
    }

    public GuildChoices withDifficulty(Level level) {
        return new GuildChoices(
                Optional.of(level), language, marks, limits, channels, roles, privateSolo, deniedMembers);
    }

    public GuildChoices withLanguage(String code) {
        return new GuildChoices(
                difficulty, Optional.of(code), marks, limits, channels, roles, privateSolo, deniedMembers);
    }

    public GuildChoices withMarks(Marks chosen) {
        return new GuildChoices(
                difficulty, language, Optional.of(chosen), limits, channels, roles, privateSolo, deniedMembers);
    }

    public GuildChoices withLimit(Limit limit, int value) {
        Map<Limit, Integer> next = new HashMap<>(limits);
        if (limit == Limit.MOVE_TIMEOUT && value == 0) {
            next.remove(limit);
        } else {
            next.put(limit, value);
        }
        return new GuildChoices(
                difficulty, language, marks, Map.copyOf(next), channels, roles, privateSolo, deniedMembers);
    }

    public GuildChoices withChannels(Access access) {
        return new GuildChoices(difficulty, language, marks, limits, access, roles, privateSolo, deniedMembers);
    }

    public GuildChoices withRoles(Access access) {
        return new GuildChoices(difficulty, language, marks, limits, channels, access, privateSolo, deniedMembers);
    }

    public GuildChoices withPrivateSolo(boolean always) {
        return new GuildChoices(difficulty, language, marks, limits, channels, roles, always, deniedMembers);
    }

    /** These choices with a channel or role taken off the lists. */
    public GuildChoices without(long id) {
        return withChannels(channels.without(id)).withRoles(roles.without(id));
    }

    public Result<GuildChoices> withMember(long member, boolean allowed) {
        Set<Long> next = new HashSet<>(deniedMembers);
        if (allowed) {
            next.remove(member);
        } else {
            next.add(member);
        }
        return next.size() > MAX_DENIED
                ? Result.refused(new PolicyRefusal.TooManyDenied(MAX_DENIED))
                : Result.of(new GuildChoices(
                        difficulty, language, marks, limits, channels, roles, privateSolo, Set.copyOf(next)));
    }

    /** The host's defaults. A denial is no preference, and lasts until it is lifted. */
    public GuildChoices reset() {
        return new GuildChoices(
                NONE.difficulty,
                NONE.language,
                NONE.marks,
                NONE.limits,
                NONE.channels,
                NONE.roles,
                NONE.privateSolo,
                deniedMembers);
    }
}
