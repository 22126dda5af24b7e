package tictactoe.discord.command;

import java.util.Optional;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.entities.User;
import tictactoe.discord.dispatch.PendingInteraction;
import tictactoe.game.Refusal;
import tictactoe.game.Refusal.Because;
import tictactoe.service.Request;

/** Someone who was named as an opponent. */
record Opponent(User user) {
    boolean isThisBot() {
        return user.equals(user.getJDA().getSelfUser());
    }

    /** Why they could not answer a challenge made here. */
    Optional<Refusal> objection(PendingInteraction interaction) {
        Request request = interaction.request();
        if (user.getIdLong() == request.member()) {
            return Optional.of(Because.YOURSELF);
        }
        if (user.isBot()) {
            return Optional.of(Because.ANOTHER_BOT);
        }
        if (!request.venue().isGuild()) {
            // The only chat that the bot is in, outside a guild, is its own with the caller.
            return request.venue().installed() ? Optional.of(Because.CANNOT_SEE_CHANNEL) : Optional.empty();
        }
        Optional<Boolean> sees = interaction.has(user.getIdLong(), Permission.VIEW_CHANNEL);
        if (sees.isEmpty()) {
            return Optional.of(Because.NOT_ON_SERVER);
        }
        return sees.get() ? Optional.empty() : Optional.of(Because.CANNOT_SEE_CHANNEL);
    }
}
