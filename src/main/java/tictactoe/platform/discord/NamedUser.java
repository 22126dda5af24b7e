package tictactoe.platform.discord;

import java.util.Optional;
import net.dv8tion.jda.api.Permission;
import tictactoe.common.Refusal;
import tictactoe.common.Refusal.Because;
import tictactoe.common.Request;

/** Someone who was named as an opponent. */
public record NamedUser(long id, boolean isBot, boolean isThisBot) {

    /** Why they could not answer a challenge made here. */
    public Optional<Refusal> objection(PendingInteraction interaction) {
        Request request = interaction.request();
        if (id == request.member()) {
            return Optional.of(Because.YOURSELF);
        }
        if (isBot) {
            return Optional.of(Because.ANOTHER_BOT);
        }
        if (!request.venue().isGuild()) {
            return request.venue().isChatWithBot() ? Optional.of(Because.CANNOT_SEE_CHANNEL) : Optional.empty();
        }
        Optional<Boolean> sees = interaction.has(id, Permission.VIEW_CHANNEL);
        if (sees.isEmpty()) {
            return Optional.of(Because.NOT_ON_SERVER);
        }
        return sees.get() ? Optional.empty() : Optional.of(Because.CANNOT_SEE_CHANNEL);
    }
}
