package tictactoe.discord.command;

import java.util.List;
import java.util.Optional;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import net.dv8tion.jda.api.interactions.commands.CommandInteractionPayload;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import tictactoe.discord.reply.Exchange;
import tictactoe.discord.reply.Painter;
import tictactoe.engine.EngineName;
import tictactoe.engine.Level;
import tictactoe.engine.Mind;
import tictactoe.game.First;
import tictactoe.game.Refusal;
import tictactoe.game.Result;
import tictactoe.rules.Variant;
import tictactoe.service.Difficulty;
import tictactoe.service.Lobby;
import tictactoe.service.Request;

/** {@code /tictactoe}: a game against the bot, or a challenge. */
public record PlayCommand(Lobby lobby, Difficulty difficulty, Painter painter) implements Command {
    @Override
    public CommandData definition(Definitions definitions) {
        return definitions
                .slash("tictactoe")
                .addOptions(
                        definitions.option(OptionType.USER, "tictactoe.opponent"),
                        definitions.choice("tictactoe.difficulty", "level.", List.of(Level.values())),
                        definitions.choice("tictactoe.board", List.of(Variant.values())),
                        definitions.choice("tictactoe.first", "first.", List.of(First.values())),
                        definitions.option(OptionType.BOOLEAN, "tictactoe.open"),
                        definitions.choice("tictactoe.engine", List.of(EngineName.values())));
    }

    @Override
    public void run(Exchange exchange, CommandInteractionPayload input) {
        Options options = new Options(input);
        start(
                exchange,
                options,
                options.get("opponent").map(given -> new Opponent(given.getAsUser(), given.getAsMember())));
    }

    void start(Exchange exchange, Options options, Optional<Opponent> opponent) {
        boolean open = options.flag("open").orElse(false);
        Optional<Opponent> member = opponent.filter(named -> !named.isThisBot());
        if (open && opponent.isPresent()) {
            exchange.refuse(new Refusal.Contradiction("opponent", "open"));
        } else if (options.get("difficulty").isPresent()
                && options.get("engine").isPresent()) {
            exchange.refuse(new Refusal.Contradiction("difficulty", "engine"));
        } else if (open && options.input().getContext() == InteractionContextType.BOT_DM) {
            exchange.refuse(Refusal.Because.NOBODY_ELSE_HERE);
        } else if (open || member.isPresent()) {
            challenge(exchange, options, member);
        } else {
            playBot(exchange, options);
        }
    }

    private void playBot(Exchange exchange, Options options) {
        Request request = exchange.request();
        Mind mind = options.choice("engine", EngineName.class)
                .<Mind>map(engine -> engine)
                .or(() -> options.choice("difficulty", Level.class))
                .orElseGet(() -> difficulty.of(request));
        First first = options.choice("first", First.class).orElse(First.ME);
        lobby.playBot(request, mind, options.board(), first)
                .either(table -> painter.post(exchange, table, List.of()), exchange::refuse);
    }

    private void challenge(Exchange exchange, Options options, Optional<Opponent> opponent) {
        Optional<Refusal> objection = options.get("difficulty")
                .or(() -> options.get("engine"))
                .<Refusal>map(
                        given -> new Refusal.Contradiction(given.getName(), opponent.isPresent() ? "opponent" : "open"))
                .or(() -> opponent.flatMap(named -> named.objection(options.input())));
        Optional<Long> target = opponent.map(named -> named.user().getIdLong());
        First first = options.choice("first", First.class).orElse(First.RANDOM);
        Result.unless(objection, () -> lobby.challenge(exchange.request(), target, options.board(), first))
                .either(
                        table -> painter.post(
                                exchange,
                                table,
                                target.filter(id -> lobby.mayPing(exchange.request(), id)).stream()
                                        .toList()),
                        exchange::refuse);
    }
}
