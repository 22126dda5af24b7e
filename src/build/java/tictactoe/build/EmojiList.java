package tictactoe.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import net.fellbaum.jemoji.Emoji;
import net.fellbaum.jemoji.EmojiManager;
import net.fellbaum.jemoji.Qualification;

/** Writes Unicode's fully qualified emoji, one a line. Loading the whole library would keep a moderator waiting. */
public final class EmojiList {
    private EmojiList() {}

    public static void main(String[] args) throws IOException {
        Files.write(
                Path.of(args[0]),
                EmojiManager.getAllEmojis().stream()
                        .filter(emoji -> emoji.getQualification() == Qualification.FULLY_QUALIFIED)
                        .map(Emoji::getEmoji)
                        .sorted()
                        .toList());
    }
}
