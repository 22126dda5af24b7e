package tictactoe.standin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** The end-to-end tests are only as good as the stand-in's readiness to say no. */
class DiscordTest {
    private static final String V2 = "\"flags\": 32768";
    private static final String TEXT = "{\"type\": 10, \"content\": \"hello\"}";
    private static final String BUTTON = "{\"type\": 2, \"style\": 1, \"label\": \"Go\", \"custom_id\": \"go\"}";

    @AutoClose
    private final Discord discord = new Discord();

    private final Channel channel = discord.guild().channel();

    @Test
    void anUnexpectedRequestFailsTheTest() throws Exception {
        assertThat(send("POST", "/guilds/1/bans", "{}")).isEqualTo(404);
        assertComplaint("POST /guilds/1/bans");
    }

    @Test
    void twoButtonsWithOneIdAreRefused() throws Exception {
        assertThat(post("{\"components\": [{\"type\": 1, \"components\": [%s, %s]}]}".formatted(BUTTON, BUTTON)))
                .isEqualTo(400);
        assertComplaint("custom_id");
    }

    @Test
    void fortyComponentsAreTheMost() throws Exception {
        assertThat(post(withTexts(40))).isEqualTo(200);
        discord.assertNoComplaints();

        assertThat(post(withTexts(41))).isEqualTo(400);
        assertComplaint("more than 40");
    }

    @Test
    void aTextDisplayNeedsTheV2Flag() throws Exception {
        assertThat(post("{\"components\": [%s]}".formatted(TEXT))).isEqualTo(400);
        assertComplaint("without the Components V2 flag");
    }

    @Test
    void theV2FlagCannotBeTakenOff() throws Exception {
        post(withTexts(1));
        var path = "/channels/%d/messages/%d"
                .formatted(channel.id(), channel.messages().get(0).id());

        assertThat(send("PATCH", path, "{\"flags\": 0, \"content\": \"hello\", \"components\": []}"))
                .isEqualTo(400);
        assertComplaint("cannot be taken off");
    }

    @Test
    void everyMentionPingsUnlessTheMessageSaysOtherwise() throws Exception {
        post("{\"content\": \"<@1> <@2> @everyone\"}");
        post("{\"content\": \"<@1> <@2> @everyone\", \"allowed_mentions\": {\"parse\": [], \"users\": [\"2\"]}}");

        assertThat(channel.messages())
                .map(Message::pinged)
                .containsExactly(List.of("<@1>", "<@2>", "@everyone"), List.of("<@2>"));
    }

    private static String withTexts(int count) {
        return "{%s, \"components\": %s}".formatted(V2, Collections.nCopies(count, TEXT));
    }

    private void assertComplaint(String words) {
        assertThatThrownBy(discord::assertNoComplaints).hasMessageContaining(words);
    }

    private int post(String message) throws Exception {
        return send("POST", "/channels/" + channel.id() + "/messages", message);
    }

    private int send(String method, String path, String body) throws Exception {
        var request = HttpRequest.newBuilder(URI.create(discord.rest().url() + path))
                .header("Authorization", "Bot " + Discord.TOKEN)
                .method(method, HttpRequest.BodyPublishers.ofString(body))
                .build();
        return HttpClient.newHttpClient()
                .send(request, HttpResponse.BodyHandlers.discarding())
                .statusCode();
    }
}
