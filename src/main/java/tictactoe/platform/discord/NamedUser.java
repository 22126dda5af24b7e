package tictactoe.platform.discord;

import java.util.Optional;
import net.dv8tion.jda.api.Permission;
import tictactoe.common.Refusal;
import tictactoe.common.Request;
import tictactoe.feature.play.PlayRefusal;
import tictactoe.game.GameRefusal;

/** Someone who was named as an opponent. */
public record NamedUser(long id, boolean isBot, boolean isThisBot) {

    /** Why they could not answer a challenge made here. */
    public Optional<Refusal> objection(PendingInteraction interaction) {
        Request request = interaction.request();
        if (id == request.member()) {
            return Optional.of(GameRefusal.YOURSELF);
        }
        if (isBot) {
            return Optional.of(PlayRefusal.ANOTHER_BOT);
        }
        if (!request.venue().isGuild()) {
            return request.venue().isChatWithBot() ? Optional.of(PlayRefusal.CANNOT_SEE_CHANNEL) : Optional.empty();
        }
        Optional<Boolean> sees = interaction.has(id, Permission.VIEW_CHANNEL);
        if (sees.isEmpty()) {
            return Optional.of(PlayRefusal.NOT_ON_SERVER);
        }
        return sees.get() ? Optional.empty() : Optional.of(PlayRefusal.CANNOT_SEE_CHANNEL);
    }
}
