package tictactoe.discord.reply;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.RETURNS_SELF;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.mock;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import net.dv8tion.jda.api.requests.RestAction;
import org.junit.jupiter.api.Test;
import tictactoe.runtime.Meters;

class CallsTest {
    @Test
    @SuppressWarnings("unchecked")
    void discordIsCongestedWhileFourHundredRequestsAreInFlight() {
        List<Consumer<String>> waiting = new ArrayList<>();
        RestAction<String> request = mock(RestAction.class, RETURNS_SELF);
        doAnswer(call -> waiting.add(call.getArgument(0))).when(request).queue(any(), any());
        Calls calls = new Calls(Meters.none());

        for (int sent = 0; sent < 400; sent++) {
            assertThat(calls.isCongested()).isFalse();
            calls.send(request);
        }
        assertThat(calls.isCongested()).isTrue();

        waiting.get(0).accept("done");
        assertThat(calls.isCongested()).isFalse();
    }
}
