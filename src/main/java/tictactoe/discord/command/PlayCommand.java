package tictactoe.discord.command;

import java.util.List;
import java.util.Optional;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import net.dv8tion.jda.api.interactions.commands.CommandInteractionPayload;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import tictactoe.discord.board.Boards;
import tictactoe.discord.dispatch.PendingInteraction;
import tictactoe.engine.BotChoice;
import tictactoe.engine.EngineName;
import tictactoe.engine.Level;
import tictactoe.game.First;
import tictactoe.game.Refusal;
import tictactoe.game.Result;
import tictactoe.rules.Variant;
import tictactoe.service.Request;
import tictactoe.service.play.Difficulty;
import tictactoe.service.play.Lobby;

/** {@code /tictactoe}: a game against the bot, or a challenge. */
public record PlayCommand(Lobby lobby, Difficulty difficulty, Boards boards) implements Command {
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
                        definitions.engine("tictactoe.engine"));
    }

    @Override
    public void run(PendingInteraction interaction, CommandInteractionPayload input) {
        Options options = new Options(input);
        start(interaction, options, options.get("opponent").map(given -> new Opponent(given.getAsUser())));
    }

    void start(PendingInteraction interaction, Options options, Optional<Opponent> opponent) {
        boolean open = options.flag("open").orElse(false);
        Optional<Opponent> member = opponent.filter(named -> !named.isThisBot());
        if (open && opponent.isPresent()) {
            interaction.refuse(new Refusal.Contradiction("opponent", "open"));
        } else if (options.get("difficulty").isPresent()
                && options.get("engine").isPresent()) {
            interaction.refuse(new Refusal.Contradiction("difficulty", "engine"));
        } else if (open && options.input().getContext() == InteractionContextType.BOT_DM) {
            interaction.refuse(Refusal.Because.NOBODY_ELSE_HERE);
        } else if (open || member.isPresent()) {
            challenge(interaction, options, member);
        } else {
            playBot(interaction, options);
        }
    }

    private void playBot(PendingInteraction interaction, Options options) {
        Request request = interaction.startRequest();
        BotChoice botChoice = options.choice("engine", EngineName.class)
                .<BotChoice>map(engine -> engine)
                .or(() -> options.choice("difficulty", Level.class))
                .orElseGet(() -> difficulty.of(request));
        First first = options.choice("first", First.class).orElse(First.ME);
        lobby.playBot(request, botChoice, options.board(), first)
                .either(match -> boards.post(interaction, match, List.of()), interaction::refuse);
    }

    private void challenge(PendingInteraction interaction, Options options, Optional<Opponent> opponent) {
        Optional<Refusal> objection = options.get("difficulty")
                .or(() -> options.get("engine"))
                .<Refusal>map(
                        given -> new Refusal.Contradiction(given.getName(), opponent.isPresent() ? "opponent" : "open"))
                .or(() -> opponent.flatMap(named -> named.objection(interaction)));
        Optional<Long> target = opponent.map(named -> named.user().getIdLong());
        First first = options.choice("first", First.class).orElse(First.RANDOM);
        Result.unless(objection, () -> lobby.challenge(interaction.challengeRequest(), target, options.board(), first))
                .either(
                        match -> boards.post(
                                interaction,
                                match,
                                target.filter(id -> lobby.mayPing(interaction.request(), id)).stream()
                                        .toList()),
                        interaction::refuse);
    }
}
