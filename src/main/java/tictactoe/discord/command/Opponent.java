package tictactoe.discord.command;

import java.util.Optional;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.Member;
import net.dv8tion.jda.api.entities.User;
import net.dv8tion.jda.api.interactions.Interaction;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import org.jspecify.annotations.Nullable;
import tictactoe.game.Refusal;
import tictactoe.game.Refusal.Because;

/**
 * Someone who was named as an opponent.
 *
 * @param member null unless they are on the guild
 */
record Opponent(User user, @Nullable Member member) {
    boolean isThisBot() {
        return user.equals(user.getJDA().getSelfUser());
    }

    /** Why they could not answer a challenge made here. */
    Optional<Refusal> objection(Interaction where) {
        if (user.equals(where.getUser())) {
            return Optional.of(Because.YOURSELF);
        }
        if (user.isBot()) {
            return Optional.of(Because.ANOTHER_BOT);
        }
        Guild guild = where.getGuild();
        if (guild == null) {
            return where.getContext() == InteractionContextType.BOT_DM
                    ? Optional.of(Because.CANNOT_SEE_CHANNEL)
                    : Optional.empty();
        }
        if (member == null) {
            return Optional.of(Because.NOT_ON_SERVER);
        }
        // On a guild that the bot has not joined it knows no roles, and gives the benefit of the doubt.
        return guild.isDetached() || member.hasPermission(where.getGuildChannel(), Permission.VIEW_CHANNEL)
                ? Optional.empty()
                : Optional.of(Because.CANNOT_SEE_CHANNEL);
    }
}
