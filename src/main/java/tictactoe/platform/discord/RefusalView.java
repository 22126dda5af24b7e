package tictactoe.platform.discord;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import tictactoe.common.Refusal;
import tictactoe.text.Words;

/** A refusal in words: why, and where or when to try instead. */
public final class RefusalView {
    /** A refusal that takes more than a text to tell. */
    public interface Drawn extends Refusal {
        MessageBody body(Words words);
    }

    private RefusalView() {}

    static MessageBody of(Refusal refusal, Words words) {
        if (refusal instanceof Drawn drawn) {
            return drawn.body(words);
        }
        Map<String, Object> values = new HashMap<>(refusal.arguments());
        values.replaceAll((name, value) -> worded(value, words));
        return MessageBody.of(values.isEmpty() ? words.say(refusal.key()) : words.say(refusal.key(), values));
    }

    private static Object worded(Object value, Words words) {
        if (value instanceof Instant moment) {
            return Markup.relative(moment);
        }
        return value instanceof Duration time ? words.duration(time) : value;
    }
}
