package tictactoe.discord.command;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import net.dv8tion.jda.api.interactions.commands.CommandInteractionPayload;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import tictactoe.discord.reply.Exchange;
import tictactoe.discord.reply.Painter;
import tictactoe.discord.view.Card;
import tictactoe.engine.Level;
import tictactoe.game.Table;
import tictactoe.service.Difficulty;
import tictactoe.text.Words;

/** {@code /difficulty}: shows or sets the caller's level. */
public record DifficultyCommand(Difficulty difficulty, Painter painter) implements Command {
    @Override
    public CommandData definition(Definitions definitions) {
        return definitions
                .slash("difficulty")
                .addOptions(definitions.choice("difficulty.level", "level.", List.of(Level.values())));
    }

    @Override
    public void run(Exchange exchange, CommandInteractionPayload input) {
        new Options(input)
                .choice("level", Level.class)
                .ifPresentOrElse(level -> set(exchange, level), () -> show(exchange));
    }

    private void set(Exchange exchange, Level level) {
        Words words = exchange.words();
        Optional<Table> liveGame = difficulty.choose(exchange.request(), level);
        exchange.tell(Card.of(words.say("difficulty.set", Map.of("level", name(level, words)))
                + (liveGame.isPresent() ? " " + words.say("difficulty.live-game") : "")));
        liveGame.ifPresent(painter::repaint);
    }

    private void show(Exchange exchange) {
        Words words = exchange.words();
        String meanings = Arrays.stream(Level.values())
                .map(level -> "\n- " + name(level, words) + ": " + words.say("level." + level.id() + ".meaning"))
                .collect(Collectors.joining());
        Level current = difficulty.of(exchange.request());
        exchange.tell(Card.of(words.say("difficulty.current", Map.of("level", name(current, words))) + meanings));
    }

    private static String name(Level level, Words words) {
        return words.say("level." + level.id());
    }
}
