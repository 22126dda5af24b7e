package tictactoe.standin;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import net.dv8tion.jda.api.utils.data.DataObject;

/** One command or click, and what the bot may do with its token. */
final class Interaction {
    private final Channel channel;
    private final Optional<Message> clicked;
    private final CompletableFuture<Answer> answer = new CompletableFuture<>();
    private final List<Message> followUps = new CopyOnWriteArrayList<>();
    private Answer given;
    private boolean expired;

    Interaction(Channel channel, Optional<Message> clicked) {
        this.channel = channel;
        this.clicked = clicked;
    }

    CompletableFuture<Answer> answer() {
        return answer;
    }

    Answer respond(DataObject body) {
        try {
            var first = acknowledge(body.getInt("type"), body.optObject("data").orElseGet(DataObject::empty));
            answer.complete(first);
            return first;
        } catch (ApiError refused) {
            // A refused response does not use the interaction up, so after a mishap the bot can try another.
            if (refused.isBotsFault() || clicked.filter(Message::isDeleted).isPresent()) {
                answer.completeExceptionally(refused);
            }
            throw refused;
        }
    }

    void loseResponse() {
        answer.complete(new Answer(Answer.Kind.LOST, clicked.orElse(null), followUps));
    }

    synchronized void expire() {
        expired = true;
    }

    synchronized Message followUp(DataObject body) {
        requireLiveToken();
        var message = channel.post(body);
        followUps.add(message);
        return message;
    }

    /** A message that this token can edit: {@code @original}, or a follow-up by its id. */
    synchronized Message message(String name) {
        requireLiveToken();
        if (name.equals("@original")) {
            return given.message();
        }
        return Stream.concat(Stream.of(given.message()), followUps.stream())
                .filter(message -> name.equals("" + message.id()))
                .findFirst()
                .orElseThrow(ApiError::unknownMessage);
    }

    private synchronized Answer acknowledge(int type, DataObject data) {
        if (given != null) {
            throw ApiError.mistake(400, 40060, "Interaction has already been acknowledged");
        }
        if (answer.isDone()) {
            throw ApiError.mishap(404, 10062, "Unknown interaction");
        }
        given = switch (type) {
            case 4 -> new Answer(Answer.Kind.REPLY, channel.post(data), followUps);
            case 5 -> new Answer(Answer.Kind.DEFERRED_REPLY, channel.postPlaceholder(data), followUps);
            case 6 -> new Answer(Answer.Kind.DEFERRED_EDIT, clickedMessage(), followUps);
            case 7 -> new Answer(Answer.Kind.EDIT, clickedMessage().edit(data), followUps);
            default -> throw ApiError.mistake(400, 50035, "an unexpected callback type " + type);
        };
        return given;
    }

    private Message clickedMessage() {
        return clicked.orElseThrow(() -> ApiError.mistake(400, 50035, "a command has no message to edit"));
    }

    private void requireLiveToken() {
        if (given == null) {
            throw ApiError.mishap(404, 10015, "Unknown Webhook");
        }
        if (expired) {
            throw ApiError.mishap(401, 50027, "Invalid Webhook Token");
        }
    }
}
