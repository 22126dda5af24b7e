package tictactoe.discord.command;

import java.time.Clock;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import net.dv8tion.jda.api.interactions.commands.CommandInteractionPayload;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import tictactoe.discord.reply.Exchange;
import tictactoe.discord.view.ButtonId;
import tictactoe.discord.view.Card;
import tictactoe.discord.view.RecordsView;
import tictactoe.game.Refusal.Because;
import tictactoe.rules.Variant;
import tictactoe.service.RecordStore;
import tictactoe.service.Request;

/** {@code /leaderboard}: the server's rated members, a page at a time. */
public record LeaderboardCommand(RecordStore records, Clock clock) implements Command {
    @Override
    public CommandData definition(Definitions definitions) {
        return definitions
                .slash("leaderboard")
                .addOptions(definitions.choice("leaderboard.board", List.of(Variant.values())));
    }

    @Override
    public boolean needsServer() {
        return true;
    }

    @Override
    public Map<ButtonId.Action, Click> clicks() {
        return Map.of(ButtonId.Action.LEADERBOARD, this::turnPage);
    }

    @Override
    public void run(Exchange exchange, CommandInteractionPayload input) {
        exchange.tell(page(exchange, new Options(input).board(), 0));
    }

    private void turnPage(Exchange exchange, ButtonId id) {
        Arrays.stream(Variant.values())
                .filter(variant -> variant.cells() == id.subject())
                .findFirst()
                .ifPresentOrElse(
                        variant -> exchange.rewrite(page(exchange, variant, id.argument())),
                        () -> exchange.refuse(Because.UNKNOWN_BUTTON));
    }

    private Card page(Exchange exchange, Variant variant, int page) {
        Request request = exchange.request();
        Instant now = clock.instant();
        return new RecordsView(exchange.words(), now)
                .leaderboard(records.leaderboard(request.server(), variant, page, request.member(), now));
    }
}
