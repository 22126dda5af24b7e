package tictactoe.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class CommandNamesTest {
    @Test
    void inEveryLanguageATextLosesOnlyItsAdviceToUseACommandThatIsLeftOut() {
        var names = new CommandNames("");
        var bundled = Languages.bundled();
        var narrowed = bundled.naming(names);
        // The only command that speaks of itself, in texts that nothing else shows.
        names.choose(List.of("settings"));

        for (String code : bundled.codes()) {
            var whole = bundled.find(code).orElseThrow();
            var words = narrowed.find(code).orElseThrow();
            for (String key : whole.texts().keySet()) {
                if (!whole.say(key).contains("`/") || whole.say(key).contains("`/settings")) {
                    assertThat(words.say(key)).isEqualTo(whole.say(key));
                } else if (!key.equals("board.tired-of-draws")) {
                    assertThat(words.say(key))
                            .as("%s in %s", key, code)
                            .isNotBlank()
                            .doesNotContain("`");
                    assertThat(whole.say(key)).startsWith(words.say(key));
                }
            }
        }
    }
}
