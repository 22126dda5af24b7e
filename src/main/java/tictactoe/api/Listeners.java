package tictactoe.api;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A host's result listeners, each under a name that holds across a restart: its class and its place among them. Once
 * the host changes them the names differ too, so a result is rather heard again than by the wrong one.
 */
final class Listeners {
    private static final Logger LOG = LoggerFactory.getLogger(Listeners.class);

    private final Map<String, Consumer<GameResult>> byName = new LinkedHashMap<>();

    Listeners(List<Consumer<GameResult>> inOrder) {
        for (Consumer<GameResult> listener : inOrder) {
            // A lambda's class is that of its maker, and then something that differs from run to run.
            String type = listener.getClass().getName().replaceFirst("\\$\\$.*", "");
            byName.put(type + "#" + (byName.size() + 1) + "/" + inOrder.size(), listener);
        }
    }

    /** Calls those that have yet to hear of the result, and gives the names of all that now have. */
    Set<String> tell(GameResult result, Set<String> heardBefore) {
        Set<String> heard = new HashSet<>();
        byName.forEach((name, listener) -> {
            try {
                if (!heardBefore.contains(name)) {
                    listener.accept(result);
                }
                heard.add(name);
            } catch (Throwable e) {
                // One listener's failure must not keep a result from the next, and Kotlin throws checked exceptions
                // too.
                LOG.error("The result listener {} failed on game {}", name, result.gameId(), e);
            }
        });
        return heard;
    }

    boolean areAllIn(Set<String> names) {
        return names.containsAll(byName.keySet());
    }
}
