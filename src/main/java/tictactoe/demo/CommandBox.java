package tictactoe.demo;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.net.HttpURLConnection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.dv8tion.jda.api.interactions.commands.Command;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import net.dv8tion.jda.api.interactions.commands.build.OptionData;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import tictactoe.platform.discord.Input;
import tictactoe.platform.discord.NamedUser;
import tictactoe.platform.discord.Options;

/** The real commands as one visitor has them. It reads lines such as {@code /tictactoe board:5x5 opponent:@Player 2}. */
final class CommandBox {
    private static final Pattern OPTION = Pattern.compile("(?:^| )([A-Za-z][\\w-]*):");

    /** A command, a subcommand or an entry of a member's menu, under the words that begin its line. */
    private record Entry(
            String typed, CommandData command, String subcommand, String description, List<OptionData> options) {}

    private final Visitor visitor;
    private final List<Entry> entries;

    CommandBox(List<CommandData> commands, Visitor visitor) {
        this.visitor = visitor;
        entries = commands.stream().flatMap(this::entriesOf).toList();
    }

    ArrayNode describe() {
        return Json.array(entries.stream()
                .map(entry -> Json.object()
                        .put("typed", entry.typed())
                        .put("description", entry.description())
                        .put("allowed", isAllowed(entry))
                        .set("options", Json.array(fields(entry).map(Field::describe)))));
    }

    Input.Typed read(String typed) {
        String line = typed.replaceAll("(?U)\\s+", " ").strip();
        Entry entry = entries.stream()
                .filter(one -> Strings.CI.startsWith(bare(line) + " ", bare(one.typed()) + " "))
                .findFirst()
                .orElseThrow(() -> unknown(line));
        if (!isAllowed(entry)) {
            throw new Rejection(
                    HttpURLConnection.HTTP_FORBIDDEN,
                    "Only the moderator has " + entry.typed() + ". Act as the moderator to try it.");
        }
        Map<String, String> values =
                values(entry, bare(line).substring(bare(entry.typed()).length()));
        Map<String, NamedUser> users = new HashMap<>();
        for (OptionData option : entry.options()) {
            String value = values.get(option.getName());
            if (value == null && option.isRequired()) {
                throw Rejection.mistake(entry.typed() + " needs the option " + option.getName() + ".");
            }
            if (value != null && option.getType() == OptionType.USER) {
                users.put(option.getName(), Cast.user(value).orElseThrow());
            }
        }
        return new Input.Typed(
                entry.command().getName(), isMenu(entry), new Options(entry.subcommand(), values, users));
    }

    private Map<String, String> values(Entry entry, String rest) {
        List<MatchResult> names = OPTION.matcher(rest).results().toList();
        String stray = rest.substring(
                        0, names.isEmpty() ? rest.length() : names.get(0).start())
                .strip();
        if (!stray.isEmpty()) {
            throw noOption(entry, stray);
        }
        Map<String, String> values = new HashMap<>();
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i).group(1);
            Field field = fields(entry)
                    .filter(one -> one.name().equalsIgnoreCase(name))
                    .findFirst()
                    .orElseThrow(() -> noOption(entry, name));
            String text = rest.substring(
                    names.get(i).end(), i + 1 < names.size() ? names.get(i + 1).start() : rest.length());
            if (values.put(field.name(), field.read(text.strip())) != null) {
                throw Rejection.mistake(field.name() + " is given twice.");
            }
        }
        return values;
    }

    private Rejection unknown(String line) {
        String name = StringUtils.substringBefore(bare(line), " ");
        String parts = entries.stream()
                .filter(entry -> entry.command().getName().equalsIgnoreCase(name))
                .map(Entry::subcommand)
                .collect(Collectors.joining(", "));
        return Rejection.mistake(
                parts.isEmpty()
                        ? "There is no command " + Rejection.quoted(line) + ". Type / to see them all."
                        : "/" + name + " goes on with one of " + parts + ".");
    }

    private static Rejection noOption(Entry entry, String name) {
        String options =
                entry.options().stream().map(option -> option.getName() + ":").collect(Collectors.joining(" "));
        return Rejection.mistake(entry.typed() + " has no option " + Rejection.quoted(name) + ". It takes "
                + (options.isEmpty() ? "none." : options));
    }

    private Stream<Entry> entriesOf(CommandData command) {
        String locale = visitor.locale();
        if (command.getType() != Command.Type.SLASH) {
            OptionData target =
                    new OptionData(OptionType.USER, Input.Typed.TARGET, "The member whose menu this is", true);
            String name = Field.translated(command.getNameLocalizations(), locale, command.getName());
            return Stream.of(new Entry(name, command, "", "In a member's menu, under Apps", List.of(target)));
        }
        SlashCommandData slash = (SlashCommandData) command;
        String typed = "/" + slash.getName();
        if (slash.getSubcommands().isEmpty()) {
            String description = Field.translated(slash.getDescriptionLocalizations(), locale, slash.getDescription());
            return Stream.of(new Entry(typed, slash, "", description, slash.getOptions()));
        }
        return slash.getSubcommands().stream()
                .map(part -> new Entry(
                        typed + " " + part.getName(),
                        slash,
                        part.getName(),
                        Field.translated(part.getDescriptionLocalizations(), locale, part.getDescription()),
                        part.getOptions()));
    }

    private Stream<Field> fields(Entry entry) {
        return entry.options().stream().map(option -> new Field(option, visitor.locale()));
    }

    /** Zero stands for administrators alone, of whom the demo has none. */
    private boolean isAllowed(Entry entry) {
        Long needed = entry.command().getDefaultPermissions().getPermissionsRaw();
        return needed == null || (needed != 0 && (visitor.member().permissions() & needed) == needed);
    }

    private static boolean isMenu(Entry entry) {
        return entry.command().getType() == Command.Type.USER;
    }

    private static String bare(String line) {
        return line.startsWith("/") ? line.substring(1) : line;
    }
}
