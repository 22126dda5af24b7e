package tictactoe.community;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import tictactoe.engine.Level;

/** What a guild's moderators have set. */
public record GuildChoices(
        Optional<Level> difficulty,
        Optional<String> language,
        Optional<Marks> marks,
        Map<Limit, Integer> limits,
        Access channels,
        Access roles) {
    public static final GuildChoices NONE =
            new GuildChoices(Optional.empty(), Optional.empty(), Optional.empty(), Map.of(), Access.OPEN, Access.OPEN);

    public Optional<Integer> limit(Limit limit) {
        return Optional.ofNullable(limits.get(limit));
    }

    public GuildChoices withDifficulty(Level level) {
        return new GuildChoices(Optional.of(level), language, marks, limits, channels, roles);
    }

    public GuildChoices withLanguage(String code) {
        return new GuildChoices(difficulty, Optional.of(code), marks, limits, channels, roles);
    }

    public GuildChoices withMarks(Marks chosen) {
        return new GuildChoices(difficulty, language, Optional.of(chosen), limits, channels, roles);
    }

    public GuildChoices withLimit(Limit limit, int value) {
        Map<Limit, Integer> next = new HashMap<>(limits);
        next.put(limit, value);
        return new GuildChoices(difficulty, language, marks, Map.copyOf(next), channels, roles);
    }

    public GuildChoices withChannels(Access access) {
        return new GuildChoices(difficulty, language, marks, limits, access, roles);
    }

    public GuildChoices withRoles(Access access) {
        return new GuildChoices(difficulty, language, marks, limits, channels, access);
    }

    /** These choices with a channel or role taken off the lists. */
    public GuildChoices without(long id) {
        return withChannels(channels.without(id)).withRoles(roles.without(id));
    }
}
