package tictactoe.platform.discord;

import java.util.Map;
import java.util.Optional;
import tictactoe.common.Named;

/**
 * The options that a member gave. Discord has checked them against the command's definition.
 *
 * @param subcommand empty where the command has none
 * @param values each as text, with a member, channel or role as its id
 * @param users the options that name a member
 */
public record Options(String subcommand, Map<String, String> values, Map<String, NamedUser> users) {
    public static Options of(String subcommand, Map<String, String> values) {
        return new Options(subcommand, values, Map.of());
    }

    public boolean has(String name) {
        return values.containsKey(name);
    }

    public String text(String required) {
        return get(required).orElseThrow();
    }

    /** A whole number, or an id. */
    public Optional<Long> number(String name) {
        return get(name).map(Long::valueOf);
    }

    public long id(String required) {
        return number(required).orElseThrow();
    }

    public Optional<NamedUser> user(String name) {
        return Optional.ofNullable(users.get(name));
    }

    public Optional<Boolean> flag(String name) {
        return get(name).map(Boolean::valueOf);
    }

    public <T extends Enum<T> & Named> Optional<T> choice(String name, Class<T> type) {
        return get(name).flatMap(value -> Named.find(type, value));
    }

    public Optional<String> get(String name) {
        return Optional.ofNullable(values.get(name));
    }
}
