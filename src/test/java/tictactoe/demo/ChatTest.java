package tictactoe.demo;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import net.dv8tion.jda.api.utils.data.DataObject;
import org.junit.jupiter.api.Test;
import tictactoe.platform.discord.Input;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.Options;
import tictactoe.platform.discord.Route;
import tictactoe.platform.discord.Route.Callback.Answer;
import tictactoe.platform.discord.Transport;
import tictactoe.standin.ManualClock;

class ChatTest {
    private static final long CHANNEL = Cast.GAMES.snowflake();

    private final Chat chat = new Chat(new ManualClock());

    @Test
    void aDeferredPrivateReplyThinksIsFilledInAndStaysPrivate() throws InterruptedException {
        long id = chat.begin(Cast.PLAYER_1, new Input.Typed("puzzle", false, Options.of("", Map.of())))
                .id();
        String token = Long.toString(id);
        assertThat(send(new Route.TokenEdit(token), "early")).isEqualTo(Transport.Failure.ROUTE_CLOSED);

        var reply = (Transport.Landed)
                send(new Route.Callback(new Route.Interaction(id, token), Answer.DEFER_EPHEMERAL_REPLY), "");
        assertThat(seenBy(Cast.PLAYER_1)).extracting(Message::payload).containsExactly(Payload.THINKING);
        send(new Route.TokenEdit(token), "ready");
        send(new Route.FollowUp(token, false), "for all");

        assertThat(textsOf(Cast.PLAYER_1)).containsExactly("ready", "for all");
        assertThat(textsOf(Cast.PLAYER_2)).containsExactly("for all");
        assertThat(send(new Route.ChannelEdit(CHANNEL, reply.message()), "by channel"))
                .isEqualTo(Transport.Failure.MESSAGE_GONE);
        assertThat(chat.dismiss(Cast.PLAYER_2, reply.message())).isFalse();
        assertThat(chat.dismiss(Cast.PLAYER_1, reply.message())).isTrue();
        assertThat(send(new Route.TokenEdit(token), "again")).isEqualTo(reply);
        assertThat(textsOf(Cast.PLAYER_1)).containsExactly("for all");
    }

    @Test
    void theOldestMessageMakesRoomAndADeletedOneGoes() throws InterruptedException {
        var posts = IntStream.rangeClosed(0, Chat.MOST_MESSAGES)
                .mapToObj(n -> (Transport.Landed) send(new Route.ChannelPost(CHANNEL, n), "post " + n))
                .toList();
        send(new Route.ChannelDelete(CHANNEL, posts.get(1).message()), "");

        assertThat(textsOf(Cast.PLAYER_1)).hasSize(Chat.MOST_MESSAGES - 1).startsWith("post 2");
        assertThat(send(new Route.ChannelEdit(CHANNEL, posts.get(0).message()), "late"))
                .isEqualTo(Transport.Failure.MESSAGE_GONE);
    }

    @Test
    void onlyAnAllowedMentionPings() {
        var payload = Payload.of(DataObject.empty()
                .put("content", Cast.MODERATOR.markup() + Cast.REGULARS.markup())
                .put(
                        "allowed_mentions",
                        Map.of("parse", List.of("roles"), "users", List.of(Long.toString(Cast.PLAYER_3.snowflake())))));

        assertThat(Cast.people()).filteredOn(payload::pings).containsExactly(Cast.PLAYER_1, Cast.PLAYER_2);
    }

    private Transport.Outcome send(Route route, String text) {
        var outcome = new CompletableFuture<Transport.Outcome>();
        chat.send(route, text.isEmpty() ? MessageBody.NONE : MessageBody.of(text), outcome::complete);
        return outcome.join();
    }

    private List<Message> seenBy(Cast member) throws InterruptedException {
        return chat.awaitNews(member, 0, Duration.ZERO).orElseThrow().changed();
    }

    private List<String> textsOf(Cast member) throws InterruptedException {
        return seenBy(member).stream()
                .flatMap(message -> message.payload().json().path("components").findValuesAsText("content").stream())
                .toList();
    }
}
