package tictactoe.discord.view;

import net.dv8tion.jda.api.entities.emoji.CustomEmoji;
import net.dv8tion.jda.api.entities.emoji.Emoji;
import net.dv8tion.jda.api.utils.data.DataObject;
import net.dv8tion.jda.internal.entities.emoji.CustomEmojiImpl;

/** The emoji on buttons. */
final class ButtonEmoji {
    private ButtonEmoji() {}

    static Emoji of(String mark) {
        if (!mark.startsWith("<")) {
            return Emoji.fromUnicode(mark);
        }
        CustomEmoji custom = Emoji.fromFormatted(mark).asCustom();
        // Discord's schema has an id as a string, where JDA would write a number.
        return new CustomEmojiImpl(custom.getName(), custom.getIdLong(), custom.isAnimated()) {
            @Override
            public DataObject toData() {
                return super.toData().put("id", getId());
            }
        };
    }
}
