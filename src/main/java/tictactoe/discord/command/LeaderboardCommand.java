package tictactoe.discord.command;

import java.time.Clock;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import net.dv8tion.jda.api.interactions.commands.CommandInteractionPayload;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import tictactoe.discord.button.ButtonHandler;
import tictactoe.discord.dispatch.PendingInteraction;
import tictactoe.discord.view.ButtonId;
import tictactoe.discord.view.MessageBody;
import tictactoe.discord.view.RecordsView;
import tictactoe.game.Refusal.Because;
import tictactoe.rules.Variant;
import tictactoe.service.Request;
import tictactoe.service.store.RecordStore;

/** {@code /leaderboard}: the guild's rated members, a page at a time. */
public record LeaderboardCommand(RecordStore records, Clock clock) implements Command {
    @Override
    public CommandData definition(Definitions definitions) {
        return definitions
                .slash("leaderboard")
                .addOptions(definitions.choice("leaderboard.board", List.of(Variant.values())));
    }

    @Override
    public boolean needsGuild() {
        return true;
    }

    @Override
    public Map<ButtonId.Action, ButtonHandler> clicks() {
        return Map.of(ButtonId.Action.LEADERBOARD, this::turnPage);
    }

    @Override
    public void run(PendingInteraction interaction, CommandInteractionPayload input) {
        interaction.replyEphemeral(page(interaction, new Options(input).board(), 0));
    }

    private void turnPage(PendingInteraction interaction, ButtonId id) {
        Arrays.stream(Variant.values())
                .filter(variant -> variant.code() == id.subject())
                .findFirst()
                .ifPresentOrElse(
                        variant -> interaction.rewrite(page(interaction, variant, id.argument())),
                        () -> interaction.refuse(Because.UNKNOWN_BUTTON));
    }

    private MessageBody page(PendingInteraction interaction, Variant variant, int page) {
        Request request = interaction.request();
        Instant now = clock.instant();
        return new RecordsView(interaction.words(), now)
                .leaderboard(records.leaderboard(request.guild(), variant, page, request.member(), now));
    }
}
