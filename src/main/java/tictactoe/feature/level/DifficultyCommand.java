package tictactoe.feature.level;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import tictactoe.common.Request;
import tictactoe.feature.ladder.ClimbStore;
import tictactoe.game.Match;
import tictactoe.lineup.Level;
import tictactoe.platform.discord.Command;
import tictactoe.platform.discord.Definitions;
import tictactoe.platform.discord.Markup;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.Options;
import tictactoe.platform.discord.PendingInteraction;
import tictactoe.rules.Variant;
import tictactoe.text.GameText;
import tictactoe.text.RungText;
import tictactoe.text.Words;

/** {@code /difficulty}: sets the caller's level, or shows the levels and where they stand on each ladder. */
record DifficultyCommand(Difficulty difficulty, ClimbStore climbs) implements Command {
    @Override
    public String name() {
        return "difficulty";
    }

    @Override
    public CommandData definition(Definitions definitions) {
        return definitions
                .slash(name())
                .addOptions(definitions.choice("difficulty.level", "level.", List.of(Level.values())));
    }

    @Override
    public void run(PendingInteraction interaction, Options options) {
        options.choice("level", Level.class).ifPresentOrElse(level -> set(interaction, level), () -> show(interaction));
    }

    private void set(PendingInteraction interaction, Level level) {
        Words words = interaction.words();
        Optional<Match> liveGame = difficulty.choose(interaction.request(), level);
        interaction.replyEphemeral(MessageBody.of(words.say("difficulty.set", Map.of("level", name(level, words))) + " "
                + words.say("difficulty.all-boards")
                + (liveGame.isPresent() ? " " + words.say("difficulty.live-game") : "")));
    }

    private void show(PendingInteraction interaction) {
        Words words = interaction.words();
        String meanings = Arrays.stream(Level.values())
                .map(level -> "\n- " + name(level, words) + ": " + words.say("level." + level.id() + ".meaning"))
                .collect(Collectors.joining());
        Level current = difficulty.levelOf(interaction.request());
        interaction.replyEphemeral(MessageBody.of(words.say("difficulty.current", Map.of("level", name(current, words)))
                + meanings
                + whereTheTopDiffers(words) + "\n\n" + ladders(interaction.request(), words)));
    }

    private String ladders(Request request, Words words) {
        RungText text = new RungText(words);
        List<String> lines = new ArrayList<>(List.of(
                words.say("ladder.about"), Markup.small(words.say("ladder.draw")), "", words.say("ladder.yours")));
        for (Variant board : Variant.values()) {
            String name = words.direction().isolated(new GameText(words, board).name());
            lines.add(words.direction().line("**" + name + "** " + text.full(difficulty.on(board, request))));
            climbs.of(request.guild(), request.member(), board)
                    .highest()
                    .ifPresent(rung -> lines.add(Markup.small(text.highest(rung))));
        }
        return String.join("\n", lines);
    }

    private static String whereTheTopDiffers(Words words) {
        String usual = new GameText(words, Variant.DEFAULT).meaning(Level.UNBEATABLE);
        return Arrays.stream(Variant.values())
                .map(board -> new GameText(words, board))
                .filter(text -> !text.meaning(Level.UNBEATABLE).equals(usual))
                .map(text -> "\n"
                        + Markup.small(text.name() + " · " + text.botChoice(Level.UNBEATABLE) + ": "
                                + text.meaning(Level.UNBEATABLE)))
                .collect(Collectors.joining());
    }

    private static String name(Level level, Words words) {
        return words.say("level." + level.id());
    }
}
