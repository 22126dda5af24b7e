package tictactoe.app;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tictactoe.api.TicTacToe;
import tictactoe.platform.db.Maintenance;

/** {@code forget USER_ID}. */
@Command(
        name = "forget",
        description = "Erase a member on every server, as /preferences forget does. Stop the bot first.")
final class ForgetCommand implements Runnable {
    /** An id, or a mention pasted in its place. */
    private static final Pattern ID = Pattern.compile("(?:<@!?)?([1-9]\\d{14,17}|[1-8]\\d{18})>?");

    private final Supplier<Config> config;

    @Parameters(paramLabel = "USER_ID", description = "The member's id, from Copy User ID in Discord's Developer Mode.")
    private String member = "";

    ForgetCommand(Supplier<Config> config) {
        this.config = config;
    }

    @Override
    public void run() {
        Matcher id = ID.matcher(member.strip());
        if (!id.matches()) {
            throw new ConfigException("USER_ID must be a member's id, a number of about 18 digits, and not their name");
        }
        String url = config.get().databaseUrl();
        Maintenance.requireIdle(url);
        try (TicTacToe game =
                TicTacToe.builder().standalone(true).databaseUrl(url).build()) {
            game.forget(Long.parseLong(id.group(1)));
        }
        List<Path> copies = Maintenance.wipe(url);
        System.out.println("Erased member " + id.group(1) + ".");
        copies.forEach(
                copy -> System.out.println("The bot deletes the older copy " + copy + " when it is seven days old."));
    }
}
