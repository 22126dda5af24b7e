package tictactoe.demo;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.OptionData;
import net.dv8tion.jda.api.interactions.commands.localization.LocalizationMap;
import org.apache.commons.lang3.StringUtils;

/** An option of a command, as the command box offers it and as Discord would check it. */
record Field(OptionData option, String locale) {
    /** What a member types, what they read beside it, and what the bot gets. */
    private record Choice(String typed, String label, String value) {
        boolean answersTo(String text) {
            String bare = StringUtils.stripStart(typed, "@#");
            return Stream.of(typed, bare, label, value).anyMatch(text::equalsIgnoreCase);
        }
    }

    /** Discord's fallback from {@code es-419} to {@code es-ES} is the bot's from {@code es}. */
    static String translated(LocalizationMap texts, String locale, String usual) {
        return texts.toMap().entrySet().stream()
                .filter(text -> (text.getKey().getLocale() + "-").startsWith(locale + "-"))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(usual);
    }

    String name() {
        return option.getName();
    }

    ObjectNode describe() {
        return Json.object()
                .put("name", name())
                .put("description", translated(option.getDescriptionLocalizations(), locale, option.getDescription()))
                .put("required", option.isRequired())
                .put("takes", takes())
                .set(
                        "choices",
                        Json.array(choices().stream()
                                .map(choice -> Json.object()
                                        .put("typed", choice.typed())
                                        .put("label", choice.label()))));
    }

    /** The value that the bot gets for this text. */
    String read(String text) {
        if (text.isEmpty()) {
            throw Rejection.mistake(name() + " needs " + takes() + ".");
        }
        Optional<String> value = choices().isEmpty()
                ? free(text)
                : choices().stream()
                        .filter(choice -> choice.answersTo(text))
                        .map(Choice::value)
                        .findFirst();
        return value.orElseThrow(
                () -> Rejection.mistake(name() + " takes " + takes() + ", not " + Rejection.quoted(text) + "."));
    }

    private Optional<String> free(String text) {
        if (option.getType() == OptionType.STRING) {
            return isInRange(text.codePointCount(0, text.length())) ? Optional.of(text) : Optional.empty();
        }
        boolean whole = option.getType() == OptionType.INTEGER;
        if (!text.matches(whole ? "[-+]?\\d{1,16}" : "[-+]?\\d{1,16}(\\.\\d{1,16})?")
                || !isInRange(Double.parseDouble(text))) {
            return Optional.empty();
        }
        return Optional.of(whole ? Long.valueOf(text).toString() : text);
    }

    private boolean isInRange(double number) {
        return number >= least().doubleValue() && number <= most().doubleValue();
    }

    private Number least() {
        return option.getType() == OptionType.STRING
                ? Objects.requireNonNullElse(option.getMinLength(), 1)
                : Objects.<Number>requireNonNullElse(option.getMinValue(), (long) OptionData.MIN_NEGATIVE_NUMBER);
    }

    private Number most() {
        return option.getType() == OptionType.STRING
                ? Objects.requireNonNullElse(option.getMaxLength(), OptionData.MAX_STRING_OPTION_LENGTH)
                : Objects.<Number>requireNonNullElse(option.getMaxValue(), (long) OptionData.MAX_POSITIVE_NUMBER);
    }

    private String takes() {
        if (!choices().isEmpty()) {
            return choices().stream().map(Choice::typed).collect(Collectors.joining(", ", "one of ", ""));
        }
        return switch (option.getType()) {
            case STRING -> "text of " + least() + " to " + most() + " characters";
            case INTEGER -> "a whole number from " + least() + " to " + most();
            default -> "a number from " + least() + " to " + most();
        };
    }

    private List<Choice> choices() {
        return switch (option.getType()) {
            case BOOLEAN ->
                Stream.of("true", "false")
                        .map(flag -> new Choice(flag, flag, flag))
                        .toList();
            case USER -> named(Cast.Kind.MEMBER.all());
            case ROLE -> named(Cast.Kind.ROLE.all());
            case MENTIONABLE -> named(Stream.concat(Cast.Kind.MEMBER.all(), Cast.Kind.ROLE.all()));
            case CHANNEL -> named(Cast.Kind.CHANNEL.all());
            default ->
                option.getChoices().stream()
                        .map(choice -> new Choice(
                                choice.getAsString(),
                                translated(choice.getNameLocalizations(), locale, choice.getName()),
                                choice.getAsString()))
                        .toList();
        };
    }

    private static List<Choice> named(Stream<Cast> some) {
        return some.map(one -> new Choice(one.handle(), one.handle(), Long.toString(one.snowflake())))
                .toList();
    }
}
