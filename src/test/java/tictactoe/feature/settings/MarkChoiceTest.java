package tictactoe.feature.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import net.fellbaum.jemoji.Emoji;
import net.fellbaum.jemoji.EmojiManager;
import net.fellbaum.jemoji.Qualification;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.common.Result;
import tictactoe.text.Marks;

class MarkChoiceTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "🐱",
                "👍🏽",
                "👩‍🚀",
                "👨‍👩‍👧‍👦",
                "🇹🇭",
                "🇽",
                "🇦",
                "🇿",
                "🏳️‍🌈",
                "1️⃣",
                "<:cat:123>",
                "<a:cat:123>"
            })
    void oneEmojiOfAnyKindIsAMark(String emoji) {
        assertThat(MarkChoice.read(" " + emoji + " ", "⭕")).isEqualTo(Result.of(new Marks(emoji, "⭕")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "x",
                "1",
                "@everyone",
                ":cat:",
                "🐱🐶",
                "🐱 x",
                "🇽🇴",
                "🏽",
                "<:cat:>",
                "<:cat:1><:dog:2>",
                "<:cat:9999999999999999999999>"
            })
    void anythingElseIsRefusedByItsOption(String text) {
        assertThat(MarkChoice.read(text, "⭕")).isEqualTo(Result.refused(new SettingsRefusal.NotAnEmoji("x")));
        assertThat(MarkChoice.read("❌", text)).isEqualTo(Result.refused(new SettingsRefusal.NotAnEmoji("o")));
    }

    @ParameterizedTest
    @CsvSource({"🐱, 🐱", "❤, ❤️", "🇽, 🇽\uFE0F", "<:cat:123>, <a:dog:123>", "⬜, 🐱", "🐱, ⬜"})
    void marksThatWouldLookAlikeOrEmptyAreRefused(String x, String o) {
        assertThat(MarkChoice.read(x, o)).isEqualTo(Result.refused(SettingsRefusal.SAME_MARKS));
    }

    @Test
    void anEmojiIsKeptInTheFormThatShowsAsAPicture() {
        assertThat(MarkChoice.read("❤", "⭕")).isEqualTo(Result.of(new Marks("❤️", "⭕")));
    }

    @Test
    void everyWayToTypeAnEmojiGivesItsFullyQualifiedForm() {
        Map<String, String> full = EmojiManager.getAllEmojis().stream()
                .filter(emoji -> emoji.getQualification() == Qualification.FULLY_QUALIFIED)
                .collect(Collectors.toMap(Emoji::getDescription, Emoji::getEmoji));

        assertThat(EmojiManager.getAllEmojis())
                .filteredOn(emoji -> Set.of(Qualification.MINIMALLY_QUALIFIED, Qualification.UNQUALIFIED)
                        .contains(emoji.getQualification()))
                .hasSizeGreaterThan(1000)
                .allSatisfy(emoji -> assertThat(MarkChoice.read(emoji.getEmoji(), "🇽"))
                        .isEqualTo(Result.of(new Marks(full.get(emoji.getDescription()), "🇽"))));
    }

    @Test
    void aLongCustomNameIsCutShortAndItsIdKept() {
        assertThat(MarkChoice.read("<a:" + "c".repeat(32) + ":123>", "⭕"))
                .isEqualTo(Result.of(new Marks("<a:" + "c".repeat(16) + ":123>", "⭕")));
    }
}
