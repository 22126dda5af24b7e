package tictactoe.discord.command;

import java.util.List;
import java.util.Optional;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import tictactoe.discord.board.Boards;
import tictactoe.discord.dispatch.Opponent;
import tictactoe.discord.dispatch.Options;
import tictactoe.discord.dispatch.PendingInteraction;
import tictactoe.engine.BotChoice;
import tictactoe.engine.EngineName;
import tictactoe.engine.Level;
import tictactoe.game.First;
import tictactoe.game.MoveClock;
import tictactoe.game.Refusal;
import tictactoe.game.Result;
import tictactoe.game.Terms;
import tictactoe.rules.Variant;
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
                        definitions.engine("tictactoe.engine"),
                        definitions.choice(
                                "tictactoe.clock",
                                List.of(MoveClock.HALF_MINUTE, MoveClock.FIVE_MINUTES, MoveClock.HOUR, MoveClock.DAY)),
                        definitions.option(OptionType.BOOLEAN, "tictactoe.rated"));
    }

    @Override
    public void run(PendingInteraction interaction, Options options) {
        start(interaction, options, options.user("opponent"));
    }

    public void playBot(PendingInteraction interaction, BotChoice botChoice, Variant board, First first, Terms terms) {
        lobby.playBot(interaction.startRequest(), botChoice, board, first, terms)
                .either(match -> boards.post(interaction, match, List.of()), interaction::refuse);
    }

    /** With no opponent, anyone may accept. */
    public void challenge(
            PendingInteraction interaction, Optional<Opponent> opponent, Variant board, First first, Terms terms) {
        Optional<Refusal> objection =
                opponent.isEmpty() && interaction.request().venue().isChatWithBot()
                        ? Optional.of(Refusal.Because.NOBODY_ELSE_HERE)
                        : opponent.flatMap(named -> named.objection(interaction));
        Optional<Long> target = opponent.map(Opponent::id);
        Result.unless(objection, () -> lobby.challenge(interaction.challengeRequest(), target, board, first, terms))
                .either(
                        match -> boards.post(
                                interaction,
                                match,
                                target.filter(id -> lobby.mayPing(interaction.request(), id)).stream()
                                        .toList()),
                        interaction::refuse);
    }

    void start(PendingInteraction interaction, Options options, Optional<Opponent> opponent) {
        boolean open = options.flag("open").orElse(false);
        Optional<Opponent> member = opponent.filter(named -> !named.isThisBot());
        Optional<BotChoice> botChoice = options.choice("engine", EngineName.class)
                .<BotChoice>map(engine -> engine)
                .or(() -> options.choice("difficulty", Level.class));
        Optional<First> first = options.choice("first", First.class);
        Terms terms = new Terms(options.clock(), options.flag("rated").orElse(true), Optional.empty());
        if (open && opponent.isPresent()) {
            interaction.refuse(new Refusal.Contradiction("opponent", "open"));
        } else if (options.has("difficulty") && options.has("engine")) {
            interaction.refuse(new Refusal.Contradiction("difficulty", "engine"));
        } else if ((open || member.isPresent()) && botChoice.isPresent()) {
            interaction.refuse(new Refusal.Contradiction(
                    botChoice.get() instanceof Level ? "difficulty" : "engine", open ? "open" : "opponent"));
        } else if (open || member.isPresent()) {
            challenge(interaction, member, options.board(), first.orElse(First.RANDOM), terms);
        } else if (options.flag("rated").orElse(false)) {
            interaction.refuse(Refusal.Because.RATED_AGAINST_BOT);
        } else {
            playBot(
                    interaction,
                    botChoice.orElseGet(() -> difficulty.of(interaction.request())),
                    options.board(),
                    first.orElse(First.ME),
                    terms);
        }
    }
}
