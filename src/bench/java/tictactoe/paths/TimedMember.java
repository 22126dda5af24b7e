package tictactoe.paths;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import tictactoe.paths.Timings.Kind;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.runtime.Threads;
import tictactoe.standin.Answer;
import tictactoe.standin.Button;
import tictactoe.standin.Channel;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

/** A member whose every action is timed until what it asked for shows. Each gives the message that answers it. */
record TimedMember(Member member, Timings timings, Kind kind, String remark) {
    /** Nobody clicks sooner, and the bot finishes what follows an answer. */
    private static final Duration BETWEEN_ACTIONS = Duration.ofMillis(25);

    private static final Duration PATIENCE = Duration.ofMinutes(5);

    TimedMember(Member member, Timings timings) {
        this(member, timings, Kind.WAIT, "");
    }

    /** Keeps the paths that follow apart from their namesakes. */
    TimedMember on(Object subject) {
        return new TimedMember(member, timings, kind, " (" + subject + ")");
    }

    TimedMember askingForWork() {
        return new TimedMember(member, timings, Kind.WORK, remark);
    }

    /** The options are names and values in turn. */
    Message type(Channel channel, String command, Object... options) {
        var typed = member.command(channel, command);
        StringBuilder path = new StringBuilder("/" + command);
        for (int i = 0; i < options.length; i += 2) {
            typed.with((String) options[i], options[i + 1]);
            path.append(' ').append(options[i]).append(options[i + 1] instanceof String value ? ":" + value : "");
        }
        return time(path.toString(), 0, typed::send);
    }

    Message useMenuOn(Member target, Channel channel) {
        return time("menu", 0, () -> member.userMenu(channel, "Play tic-tac-toe", target));
    }

    /** Presses the first button that has this action. */
    Message press(Message message, String action) {
        return press(
                message,
                find(message, action).orElseThrow(() -> new AssertionError("No " + action + " in:\n" + message)));
    }

    Message press(Message message, Button button) {
        return time(
                ButtonId.parse(button.id()).orElseThrow().action(),
                message.edits(),
                () -> member.clickAsync(message, button).join());
    }

    Message pick(Message message, String action, Object choice) {
        return time(action, message.edits(), () -> member.pick(message, choice));
    }

    static Optional<Button> find(Message message, String action) {
        return message.pressable().stream()
                .filter(button -> button.id().startsWith("1:" + action + ":"))
                .findFirst();
    }

    /** Times what follows an answer, such as the bot's move. */
    void await(String path, Message message, Predicate<Message> shown) {
        long start = System.nanoTime();
        await(message, shown);
        timings.since(start, kind, path + remark);
    }

    /** {@code edits} is how many the answer's message has had so far. */
    private Message time(String path, int edits, Supplier<Answer> action) {
        Threads.pause(BETWEEN_ACTIONS);
        long start = System.nanoTime();
        Answer answer = action.get();
        if (kind == Kind.WORK) {
            timings.since(start, Kind.WAIT, path + remark + ", first answer");
        }
        if (answer.kind() == Answer.Kind.DEFERRED_REPLY) {
            await(answer.message(), reply -> reply.edits() > 0);
        } else if (answer.kind() == Answer.Kind.DEFERRED_EDIT) {
            await(answer.message(), clicked -> clicked.edits() > edits);
        }
        timings.since(start, kind, path + remark);
        return answer.message();
    }

    private static void await(Message message, Predicate<Message> shown) {
        try {
            message.await(shown, PATIENCE);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }
}
