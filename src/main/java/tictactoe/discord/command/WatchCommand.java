package tictactoe.discord.command;

import java.util.List;
import java.util.Map;
import net.dv8tion.jda.api.interactions.commands.CommandInteractionPayload;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import tictactoe.discord.reply.Exchange;
import tictactoe.discord.view.ButtonId;
import tictactoe.discord.view.Card;
import tictactoe.discord.view.Looks;
import tictactoe.discord.view.ReplayView;
import tictactoe.engine.EngineName;
import tictactoe.game.Exhibition;
import tictactoe.rules.Variant;
import tictactoe.service.Exhibitions;

/** {@code /watch}: two engines play, and the caller steps through their game in public. */
public record WatchCommand(Exhibitions exhibitions, Looks looks) implements Command {
    @Override
    public CommandData definition(Definitions definitions) {
        return definitions
                .slash("watch")
                .addOptions(
                        definitions
                                .choice("watch.x", List.of(EngineName.values()))
                                .setRequired(true),
                        definitions
                                .choice("watch.o", List.of(EngineName.values()))
                                .setRequired(true),
                        definitions.choice("watch.board", List.of(Variant.values())));
    }

    @Override
    public Map<ButtonId.Action, Click> clicks() {
        return Map.of(ButtonId.Action.WATCH_STEP, this::step);
    }

    @Override
    public void run(Exchange exchange, CommandInteractionPayload input) {
        Options options = new Options(input);
        EngineName x = options.choice("x", EngineName.class).orElseThrow();
        EngineName o = options.choice("o", EngineName.class).orElseThrow();
        exhibitions
                .stage(exchange.request(), options.board(), x, o)
                .either(played -> exchange.postWhenReady(played.thenApply(game -> card(game, 1))), exchange::refuse);
    }

    private void step(Exchange exchange, ButtonId id) {
        exhibitions
                .open(exchange.request(), id.subject())
                .either(game -> exchange.rewrite(card(game, id.argument())), exchange::refuse);
    }

    private Card card(Exhibition exhibition, int step) {
        return ReplayView.of(exhibition, looks.of(exhibition.venue())).at(step);
    }
}
