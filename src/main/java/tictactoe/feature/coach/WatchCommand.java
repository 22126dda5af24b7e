package tictactoe.feature.coach;

import java.util.List;
import java.util.Map;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import tictactoe.common.Named;
import tictactoe.lineup.EngineName;
import tictactoe.platform.discord.ButtonHandler;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Command;
import tictactoe.platform.discord.Definitions;
import tictactoe.platform.discord.Draft;
import tictactoe.platform.discord.Options;
import tictactoe.platform.discord.PendingInteraction;
import tictactoe.policy.Themes;
import tictactoe.rules.Variant;

/** {@code /watch}: two engines play, and the caller steps through their game in public. */
record WatchCommand(Exhibitions exhibitions, Themes themes) implements Command {
    @Override
    public String name() {
        return "watch";
    }

    @Override
    public CommandData definition(Definitions definitions) {
        return definitions
                .slash(name())
                .addOptions(
                        definitions
                                .described("watch.x", "engine.", List.of(EngineName.values()))
                                .setRequired(true),
                        definitions
                                .described("watch.o", "engine.", List.of(EngineName.values()))
                                .setRequired(true),
                        definitions.choice("watch.board", "variant.", List.of(Variant.values())));
    }

    @Override
    public Map<Named, ButtonHandler> clicks() {
        return Map.of(CoachAction.WATCH_STEP, this::step);
    }

    @Override
    public void run(PendingInteraction interaction, Options options) {
        EngineName x = options.choice("x", EngineName.class).orElseThrow();
        EngineName o = options.choice("o", EngineName.class).orElseThrow();
        exhibitions
                .stage(
                        interaction.startRequest(),
                        options.choice("board", Variant.class).orElse(Variant.DEFAULT),
                        x,
                        o)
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
        return () -> WatchView.of(exhibition, step, themes.of(exhibition.venue()));
    }
}
