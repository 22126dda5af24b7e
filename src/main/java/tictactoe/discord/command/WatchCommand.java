package tictactoe.discord.command;

import java.util.List;
import java.util.Map;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import tictactoe.discord.button.ButtonHandler;
import tictactoe.discord.dispatch.Options;
import tictactoe.discord.dispatch.PendingInteraction;
import tictactoe.discord.dispatch.Themes;
import tictactoe.discord.view.ButtonId;
import tictactoe.discord.view.Draft;
import tictactoe.discord.view.ReplayView;
import tictactoe.engine.EngineName;
import tictactoe.game.Exhibition;
import tictactoe.rules.Variant;
import tictactoe.service.play.Exhibitions;

/** {@code /watch}: two engines play, and the caller steps through their game in public. */
public record WatchCommand(Exhibitions exhibitions, Themes themes) implements Command {
    @Override
    public CommandData definition(Definitions definitions) {
        return definitions
                .slash("watch")
                .addOptions(
                        definitions.engine("watch.x").setRequired(true),
                        definitions.engine("watch.o").setRequired(true),
                        definitions.choice("watch.board", List.of(Variant.values())));
    }

    @Override
    public Map<ButtonId.Action, ButtonHandler> clicks() {
        return Map.of(ButtonId.Action.WATCH_STEP, this::step);
    }

    @Override
    public void run(PendingInteraction interaction, Options options) {
        EngineName x = options.choice("x", EngineName.class).orElseThrow();
        EngineName o = options.choice("o", EngineName.class).orElseThrow();
        exhibitions
                .stage(interaction.startRequest(), options.board(), x, o)
                .either(
                        played -> interaction.postWhenReady(played.thenApply(game -> body(game, 1))),
                        interaction::refuse);
    }

    private void step(PendingInteraction interaction, ButtonId id) {
        exhibitions
                .open(interaction.request(), id.subject())
                .either(game -> interaction.rewrite(body(game, id.argument())), interaction::refuse);
    }

    private Draft body(Exhibition exhibition, int step) {
        return () -> ReplayView.of(exhibition, step, themes.of(exhibition.venue()));
    }
}
