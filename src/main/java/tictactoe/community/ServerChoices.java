package tictactoe.community;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import tictactoe.engine.Level;

/** What a server's moderators have set. */
public record ServerChoices(
        Optional<Level> difficulty,
        Optional<String> language,
        Optional<Marks> marks,
        Map<Limit, Integer> limits,
        Access channels,
        Access roles) {
    public static final ServerChoices NONE =
            new ServerChoices(Optional.empty(), Optional.empty(), Optional.empty(), Map.of(), Access.OPEN, Access.OPEN);

    public Optional<Integer> limit(Limit limit) {
        return Optional.ofNullable(limits.get(limit));
    }

    public ServerChoices withDifficulty(Level level) {
        return new ServerChoices(Optional.of(level), language, marks, limits, channels, roles);
    }

    public ServerChoices withLanguage(String code) {
        return new ServerChoices(difficulty, Optional.of(code), marks, limits, channels, roles);
    }

    public ServerChoices withMarks(Marks chosen) {
        return new ServerChoices(difficulty, language, Optional.of(chosen), limits, channels, roles);
    }

    public ServerChoices withLimit(Limit limit, int value) {
        Map<Limit, Integer> next = new HashMap<>(limits);
        next.put(limit, value);
        return new ServerChoices(difficulty, language, marks, Map.copyOf(next), channels, roles);
    }

    public ServerChoices withChannels(Access access) {
        return new ServerChoices(difficulty, language, marks, limits, access, roles);
    }

    public ServerChoices withRoles(Access access) {
        return new ServerChoices(difficulty, language, marks, limits, channels, access);
    }

    /** These choices with a channel or role taken off the lists. */
    public ServerChoices without(long id) {
        return withChannels(channels.without(id)).withRoles(roles.without(id));
    }
}
