package tictactoe.demo;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import tictactoe.platform.runtime.Clocks;
import tictactoe.platform.runtime.Meters;
import tictactoe.policy.HostDefaults;
import tictactoe.text.Languages;
import tictactoe.wiring.Setup;

/** The demo in this process, with seeded luck. */
final class RunningDemo implements AutoCloseable {
    final Chat chat;
    private final Demo demo;

    RunningDemo(Clock clock) {
        chat = new Chat(clock);
        var defaults = new HostDefaults(
                HostDefaults.DIFFICULTY,
                Languages.AUTO,
                HostDefaults.MOVE_TIMEOUT.usual(),
                HostDefaults.CHALLENGE_TIMEOUT.usual(),
                25,
                0);
        try {
            demo = new Demo(0);
            demo.start(
                    new Setup(
                            defaults,
                            HostDefaults.THINK_TIME.usual(),
                            Languages.bundled(),
                            Meters.none(),
                            new Clocks(clock, Clocks.monotonic()),
                            new Random(1)),
                    chat);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    URI address() {
        return demo.address();
    }

    Tab as(Cast member) {
        return new Tab(address(), member, "en");
    }

    /** What a member sees now. Unlike a tab's stream, it holds no connection, so it can be polled. */
    List<JsonNode> seenBy(Cast member) {
        try {
            return chat.awaitNews(member, 0, Duration.ZERO).orElseThrow().changed().stream()
                    .<JsonNode>map(message -> message.asSeenBy(member))
                    .toList();
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The ids of the buttons on a message that can be pressed, and that have this in them. */
    List<String> buttons(Cast reader, String message, String part) {
        return Tab.buttons(
                chat.find(reader, Long.parseLong(message))
                        .orElseThrow()
                        .payload()
                        .json(),
                part);
    }

    /** Presses the first of those. */
    String press(Cast member, String message, String part) {
        return as(member).press(message, buttons(member, message, part).get(0));
    }

    @Override
    public void close() {
        demo.close();
    }
}
