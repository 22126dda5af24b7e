package tictactoe.platform.gateway;

import net.dv8tion.jda.api.entities.emoji.Emoji;

/** The emoji on buttons. */
public final class ButtonEmoji {
    private ButtonEmoji() {}

    public static Emoji of(String mark) {
        return mark.startsWith("<")
                ? JdaInternals.withTextId(Emoji.fromFormatted(mark).asCustom())
                : Emoji.fromUnicode(mark);
    }
}
