package tictactoe.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tictactoe.e2e.Scenes.beat;
import static tictactoe.e2e.Scenes.dailyPost;
import static tictactoe.e2e.Scenes.posted;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.standin.Patience.eventually;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;
import net.dv8tion.jda.api.events.GenericEvent;
import net.dv8tion.jda.api.events.interaction.GenericInteractionCreateEvent;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import net.dv8tion.jda.api.hooks.EventListener;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import net.dv8tion.jda.api.interactions.commands.build.Commands;
import org.junit.jupiter.api.Test;

class ChosenCommandsTest extends HostFixture {
    @Test
    void aHostKeepsItsOwnHelpAndAnswersWhateverTheGameDoesNotOwn() {
        var games = builder().build();
        var jda = connect(games, UnaryOperator.identity());
        jda.updateCommands()
                .addCommands(games.commands("tictactoe", "puzzle"))
                .addCommands(Commands.slash("help", "Ours"))
                .complete();
        var left = new CopyOnWriteArrayList<GenericEvent>();
        jda.addEventListener((EventListener) event -> {
            if (event instanceof GenericInteractionCreateEvent && !games.owns(event)) {
                left.add(event);
                ((SlashCommandInteractionEvent) event).reply("ours").queue();
            }
        });

        assertThat(games.commands()).map(CommandData::getName).contains("help", "tournament");
        var panel = ada.press(beat(ada, bo, channel), "New game").message();

        assertThat(panel.controls()).contains("Daily puzzle").doesNotContain("Tournament");
        assertThat(ada.command(channel, "help").send().text()).isEqualTo("ours");
        assertThat(left).hasSize(1);
        assertThat(discord.commands().names()).containsExactlyInAnyOrder("tictactoe", "puzzle", "help");
    }

    @Test
    void whatIsLeftOutIsOfferedNowhere() {
        choose(builder().commandPrefix("ttt-"), "ttt-help", "menu", "leaderboard", "settings", "tournament");

        var help = told(ada.command(channel, "ttt-help").send());
        var game = posted(ada.userMenu(channel, "Play tic-tac-toe", discord.bot()));
        var refusal = bo.play(game, 1).text();
        ada.press(game, "Abort");
        var standings = posted(ada.command(channel, "ttt-tournament").send());

        assertThat(help.text()).contains("I store").doesNotContain("forget");
        assertThat(help.controls()).containsExactly("Commands");
        assertThat(ada.press(help, "Commands").text())
                .contains("/ttt-leaderboard")
                .doesNotContain("puzzle", "/tictactoe");
        assertThat(refusal).isEqualTo("This is not your game.");
        assertThat(game.controls()).contains("Rematch").doesNotContain("New game");
        assertThat(channel.postedAfter(() -> ada.press(standings, "End")).controls())
                .containsExactly("Same time next week");
        assertThat(discord.commands().named("ttt-settings").toString())
                .contains("clear-records")
                .doesNotContain("\"puzzle\"");
        assertThat(discord.commands().named("ttt-leaderboard").toString())
                .contains("\"month\"")
                .doesNotContain("\"puzzles\"");
    }

    @Test
    void whatWasSetUpBeforeACommandWasLeftOutStops() throws Exception {
        host(builder());
        var post = dailyPost(ada, channel, channel);
        stopHost();
        clock.advance(Duration.ofDays(1));
        choose(builder(), "tictactoe");

        assertThat(ada.press(post, "Solve").text()).contains("don't know that button");
        var challenge =
                posted(ada.command(channel, "tictactoe").with("open", true).send());
        // The sweep that ends this would have made the day's post too.
        eventually(() -> {
            clock.advance(Duration.ofMinutes(1));
            assertThat(challenge.text()).contains("expired");
        });
        assertThat(channel.messages()).containsExactly(post, challenge);
    }

    @Test
    void aWrongNameIsRefusedWithTheRightOnes() {
        var games = open(builder());

        assertThatThrownBy(() -> games.commands("tictactoe", "puzzles"))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll("puzzles", "tournament");
    }

    /** One call for each, since they add up. */
    private void choose(TicTacToe.Builder builder, String... names) {
        var games = builder.build();
        var commands = List.of(names).stream()
                .flatMap(name -> games.commands(name).stream())
                .toList();
        connect(games, UnaryOperator.identity())
                .updateCommands()
                .addCommands(commands)
                .complete();
    }
}
