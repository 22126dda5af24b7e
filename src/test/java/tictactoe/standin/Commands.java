package tictactoe.standin;

import static tictactoe.standin.ApiError.require;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;

/** The commands that the bot has registered. */
public final class Commands {
    static final int SUBCOMMAND = 1;

    private static final int SLASH = 1;
    private static final int ENTRY_POINT = 4;
    private static final String GUILD_INSTALL = "0";
    private static final String USER_INSTALL = "1";
    private static final Pattern NAME = Pattern.compile("[-_'\\p{L}\\p{N}\\p{sc=Deva}\\p{sc=Thai}]{1,32}");

    private final Snowflakes ids;
    private final long applicationId;
    private volatile List<DataObject> registered = List.of();
    private volatile boolean userInstall = true;
    private volatile String portal = "{}";

    Commands(Snowflakes ids, long applicationId) {
        this.ids = ids;
        this.applicationId = applicationId;
    }

    public List<String> names() {
        return registered.stream().map(command -> command.getString("name")).toList();
    }

    /** A command as the bot declared it. */
    public DataObject named(String name) {
        return registered.stream()
                .filter(command -> command.getString("name").equals(name))
                .findFirst()
                .orElseThrow(() -> new AssertionError(name + " is not among the commands " + names()));
    }

    public List<String> subcommandsOf(String name) {
        return Json.objects(named(name), "options").stream()
                .filter(option -> option.getInt("type") == SUBCOMMAND)
                .map(option -> option.getString("name"))
                .toList();
    }

    /** The commands that come with the app when members add it to their own account. */
    public List<String> userInstallable() {
        return registered.stream()
                .filter(Commands::isUserInstallable)
                .map(command -> command.getString("name"))
                .toList();
    }

    /** The switch in the developer portal. */
    public void allowUserInstall(boolean allowed) {
        userInstall = allowed;
    }

    /** Switches Activities on, which adds a command that no overwrite may leave out. */
    public void addEntryPoint() {
        registered = Stream.concat(
                        registered.stream(),
                        Stream.of(DataObject.empty()
                                .put("name", "launch")
                                .put("type", ENTRY_POINT)
                                .put("handler", 2)))
                .toList();
    }

    DataArray all() {
        return DataArray.fromCollection(registered);
    }

    /** Gives the application these fields, as JSON. */
    public void setInPortal(String fields) {
        portal = fields;
    }

    DataObject application() {
        var installs = DataObject.empty().put(GUILD_INSTALL, DataObject.empty());
        if (userInstall) {
            installs.put(USER_INSTALL, DataObject.empty());
        }
        return DataObject.fromJson(portal)
                .put("id", Long.toString(applicationId))
                .put("integration_types_config", installs);
    }

    DataObject invocationOf(String name) {
        var command = named(name);
        return DataObject.empty()
                .put("id", command.getString("id"))
                .put("name", name)
                .put("type", command.getInt("type"));
    }

    DataArray overwrite(DataArray body) {
        var commands = body.stream(DataArray::getObject).toList();
        if (hasEntryPoint(registered) && !hasEntryPoint(commands)) {
            throw ApiError.mishap(400, 50240, "The Entry Point command cannot be removed in bulk");
        }
        for (var command : commands) {
            require(userInstall || !isUserInstallable(command), "user install is switched off");
            command.put("type", command.getInt("type", SLASH));
            if (command.getInt("type") == SLASH) {
                check(command);
            }
            command.put("id", "" + ids.next())
                    .put("application_id", "" + applicationId)
                    .put("version", "1");
        }
        registered = commands;
        return DataArray.fromCollection(commands);
    }

    private static boolean isUserInstallable(DataObject command) {
        return Json.strings(command, "integration_types").contains(USER_INSTALL);
    }

    /** Options follow the same rules as commands. */
    private static void check(DataObject command) {
        inEveryLanguage(command, "name")
                .forEach(name -> require(
                        NAME.matcher(name).matches() && name.equals(name.toLowerCase(Locale.ROOT)),
                        name + " is not a valid name"));
        inEveryLanguage(command, "description")
                .forEach(text -> require(
                        !text.isEmpty() && text.length() <= 100,
                        "a description must have 1 to 100 characters: " + text));
        boolean afterOptional = false;
        for (var option : Json.objects(command, "options")) {
            require(!(afterOptional && option.getBoolean("required")), "a required option after an optional one");
            afterOptional = !option.getBoolean("required");
            check(option);
        }
    }

    private static Stream<String> inEveryLanguage(DataObject command, String field) {
        var translations = command.optObject(field + "_localizations").stream().flatMap(all -> all.values().stream());
        return Stream.concat(Stream.of(command.getString(field, "")), translations.map(String::valueOf));
    }

    private static boolean hasEntryPoint(List<DataObject> commands) {
        return commands.stream().anyMatch(command -> command.getInt("type", SLASH) == ENTRY_POINT);
    }
}
