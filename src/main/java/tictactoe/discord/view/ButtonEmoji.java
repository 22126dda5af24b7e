package tictactoe.discord.view;

import net.dv8tion.jda.api.entities.emoji.Emoji;
import tictactoe.discord.gateway.JdaInternals;

/** The emoji on buttons. */
final class ButtonEmoji {
    private ButtonEmoji() {}

    static Emoji of(String mark) {
        return mark.startsWith("<")
                ? JdaInternals.withTextId(Emoji.fromFormatted(mark).asCustom())
                : Emoji.fromUnicode(mark);
    }
}
