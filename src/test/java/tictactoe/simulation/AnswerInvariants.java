package tictactoe.simulation;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tictactoe.platform.discord.Input;
import tictactoe.platform.discord.Transport.TryAfter;

/** What must hold of the answers to members, and of the bot's manners towards Discord. */
record AnswerInvariants(World world) {
    /** A token need not be used in its last minute. */
    static final long TOKEN_KEPT_MILLIS = Interaction.TOKEN_MILLIS - 60_000;

    void check() {
        thinking()
                .forEach(deferral -> world.verdict.require(
                        !couldHaveUsedToken(deferral),
                        "nobody is left at thinking",
                        requestsWith(deferral.interaction)));
        aDoubleClickMakesOneMessage();
        world.network.exchanges.forEach(this::nothingWasSentAgainst);
    }

    /** Whether a member is at "thinking" whose answer may still come. */
    boolean awaitsAnAnswer() {
        return thinking()
                .anyMatch(deferral -> world.time.millis() < tokenLostAt(deferral) && !couldHaveUsedToken(deferral));
    }

    /** Whether the token of this first answer lay unused for long, while it would have worked. */
    boolean couldHaveUsedToken(Exchange answer) {
        return couldHaveUsedToken(answer, fault -> false);
    }

    private boolean couldHaveUsedToken(Exchange answer, Predicate<Faults.Stretch> alsoBinding) {
        List<Exchange> requests = requestsWith(answer.interaction);
        return world.faults
                .gaps(
                        alsoBinding.or(fault -> fault.blocksToken(answer.interaction.id)),
                        requests.get(requests.size() - 1).sentAt,
                        Math.min(world.time.millis(), tokenLostAt(answer)))
                .anyMatch(gap -> gap >= Debts.LONGEST_RETRY_MILLIS + Debts.PATIENCE_MILLIS);
    }

    /** Whether the token of a stored message died, with no such time before that in which its row could be read. */
    boolean lostItsToken(Exchange answer) {
        return world.time.millis() >= tokenLostAt(answer)
                && !couldHaveUsedToken(answer, fault -> fault.fault() == Fault.DATABASE_DOWN);
    }

    private static long tokenLostAt(Exchange answer) {
        return Math.min(answer.sender.crashedAt(), answer.interaction.madeAt + TOKEN_KEPT_MILLIS);
    }

    private Stream<Exchange> thinking() {
        return world.discord.messages.values().stream()
                .filter(Message::isThinking)
                .map(message -> message.madeBy);
    }

    private List<Exchange> requestsWith(Interaction interaction) {
        return world.network.where(request -> request.interaction == interaction);
    }

    /** Another command that is typed twice may well be meant twice. */
    private void aDoubleClickMakesOneMessage() {
        Map<List<Object>, Interaction> latest = new HashMap<>();
        for (Interaction second : world.discord.interactions.values()) {
            Interaction first = latest.put(List.of(second.member, second.venue, second.input), second);
            if (first != null
                    && second.madeAt - first.madeAt <= Crowd.DOUBLE_CLICK_MILLIS
                    && (second.input instanceof Input.Click || second.runs("tournament"))) {
                Message one = publicMessageOf(first).orElse(null);
                Message other = publicMessageOf(second).orElse(null);
                world.verdict.require(
                        one == null || other == null || wasTakenUp(one, other.madeAt()),
                        "a double click makes one public message",
                        second);
            }
        }
    }

    /** A challenge that has been accepted, or a tournament that has been ended, has no twin in the next one. */
    private static boolean wasTakenUp(Message message, long by) {
        Message.Version first = message.versions.get(0);
        return message.versions.stream()
                .anyMatch(later ->
                        later.at() <= by && !Bodies.buttons(later.body()).equals(Bodies.buttons(first.body())));
    }

    private Optional<Message> publicMessageOf(Interaction interaction) {
        return world.discord.messages.tailMap(interaction.id).values().stream()
                .filter(message -> !message.ephemeral
                        && (message.madeBy.interaction == interaction || message.nonce() == interaction.id))
                .findFirst();
    }

    /** A process that starts anew has not been told. */
    private void nothingWasSentAgainst(Exchange told) {
        Fault fault = told.stoppedBy == null ? null : told.stoppedBy.fault();
        if (told.outcome instanceof TryAfter && (fault == Fault.BAN || fault == Fault.GLOBAL_LIMIT)) {
            List<Exchange> sent = world.network.where(request -> request.sender == told.sender
                    && request.sentAt > told.answeredAt
                    && request.sentAt < told.stoppedBy.to()
                    && (fault == Fault.BAN || request.isByChannel()));
            world.verdict.require(
                    sent.isEmpty(),
                    fault == Fault.BAN
                            ? "nothing is sent during a ban"
                            : "no channel is written to during a global 429",
                    sent.size() + " requests after " + told);
        }
    }
}
