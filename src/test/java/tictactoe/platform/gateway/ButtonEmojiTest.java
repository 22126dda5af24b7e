package tictactoe.platform.gateway;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ButtonEmojiTest {
    @Test
    void aCustomEmojisIdIsSentAsAString() {
        assertThat(ButtonEmoji.of("<a:party:1234567890123456789>").toData().toMap())
                .containsEntry("id", "1234567890123456789")
                .containsEntry("animated", true);
    }
}
