package tictactoe.app;

import java.util.OptionalLong;
import picocli.CommandLine.Command;
import tictactoe.platform.db.Ownership;

/** {@code adopt}. */
@Command(name = "adopt", description = "Hand the database to the token's Discord application. Stop the bot first.")
final class AdoptCommand implements Runnable {
    private static final String CONSEQUENCES = """
            Before you start the bot:
            - Invite it to every server. One that it has not joined counts as removed: its games are called off at the
              start, and its records and settings are erased after 30 days, unless the bot joins first.
            - It cannot edit another application's messages, or hear their buttons. A game that is still in play on
              such a board is called off, unless a player brings it back with Show board.""";

    private final Main main;

    AdoptCommand(Main main) {
        this.main = main;
    }

    @Override
    public void run() {
        Config config = main.begin();
        Application application = DiscordApi.of(main.files().environment()).awaitApplication();
        OptionalLong former = Ownership.transfer(config.databaseUrl(), application.idAsLong());
        if (former.isEmpty()) {
            System.out.println("The database remembered no application, so " + application.id() + " can start on it.");
        } else if (former.getAsLong() == application.idAsLong()) {
            System.out.println("The database already belongs to application " + application.id() + ".");
            return;
        } else {
            System.out.println("The database now belongs to application " + application.id() + ". To give it back to "
                    + former.getAsLong() + ", run adopt with that one's token.");
        }
        System.out.println(CONSEQUENCES);
        System.out.println("Invite the bot with " + application.inviteLink());
    }
}
