package host;

import java.util.List;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.JDABuilder;
import net.dv8tion.jda.api.requests.RestConfig;
import net.dv8tion.jda.api.utils.ConcurrentSessionController;
import tictactoe.api.TicTacToe;

/** Runs the game against the Discord that its environment names, and prints each winner. */
public final class PlainHost {
    private PlainHost() {}

    public static void main(String[] args) throws InterruptedException {
        TicTacToe games = TicTacToe.builder()
                .databaseUrl(System.getenv("GAMES_URL"))
                .onResult(result -> System.out.println("winner " + result.winnerId().orElse(0)))
                .build();
        JDA jda = JDABuilder.createLight(System.getenv("DISCORD_TOKEN"), List.of())
                .setRestConfig(new RestConfig().setBaseUrl(System.getenv("DISCORD_API_URL") + "/"))
                .setSessionController(new ConcurrentSessionController() {
                    @Override
                    public String getGateway() {
                        return System.getenv("GATEWAY_URL");
                    }
                })
                .addEventListeners(games.listener())
                .build();
        jda.awaitReady().updateCommands().addCommands(games.commands()).queue();
    }
}
