package tictactoe.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProxyVariablesTest {
    private static final String GATEWAY = "wss://gateway.discord.gg";

    @ParameterizedTest
    @CsvSource({"https://a, secure:1", "wss://a, secure:1", "http://a, plain:2", "ws://127.0.0.1:9, plain:2"})
    void eachSchemeHasItsProxy(String url, String proxy) {
        var proxies = load(Map.of("HTTPS_PROXY", "http://secure:1/", "http_proxy", "plain:2", "HTTP_PROXY", "other:3"));

        assertThat(proxies.serverFor(url)).map(String::valueOf).contains(proxy);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            *                     | wss://gateway.discord.gg | true
            a.com, Discord.GG     | wss://gateway.discord.gg | true
            .discord.gg           | wss://gateway.discord.gg | true
            *.discord.gg          | wss://gateway.discord.gg | true
            .discord.com          | https://discord.com/api  | true
            cord.com,,            | https://discord.com/api  | false
            discord.com:443       | https://discord.com/api  | true
            discord.com:80        | https://discord.com/api  | false
            localhost             | http://127.0.0.1:9       | false
            127.0.0.1             | http://127.0.0.1:9       | true
            0.1                   | http://127.0.0.1:9       | false
            127.0.0.1:8           | http://127.0.0.1:9       | false
            127.0.0.0/8           | http://127.0.0.1:9       | true
            127.0.1.0/24,::/0     | http://127.0.0.1:9       | false
            ::1                   | http://[::1]:9           | true
            [0:0:0:0:0:0:0:1]:9   | http://[::1]:9           | true
            """)
    void noProxyExemptsWhatItNames(String list, String url, boolean exempt) {
        var proxies = load(Map.of("HTTPS_PROXY", "p:1", "HTTP_PROXY", "p:1", "no_proxy", list));

        assertThat(proxies.serverFor(url).isEmpty()).isEqualTo(exempt);
    }

    @Test
    void credentialsAreDecodedAndNeverShown() {
        var proxies = load(Map.of("HTTPS_PROXY", "http://me%40home:hunter2+%2F@[::1]:3128"));

        assertThat(proxies.serverFor(GATEWAY)).contains(new Proxies.Server("::1", 3128, "me@home", "hunter2+/"));
        assertThat(proxies.toString()).contains("[::1]:3128").doesNotContain("hunter2");
    }

    @Test
    void aRealVariableOverridesTheFileInEitherCase(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve(".env"), "https_proxy=file:1\nhttp_proxy=file:2");

        var proxies = ProxyVariables.load(new Environment(Map.of("HTTPS_PROXY", "real:1"), file));

        assertThat(proxies.secure()).map(String::valueOf).contains("real:1");
        assertThat(proxies.plain()).map(String::valueOf).contains("file:2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"socks5://me:hunter2@p:1", "https://me:hunter2@p:1", "me:1/hunter2@p:1", "me:hunter2"})
    void aProxyThatCannotBeUsedIsRefused(String proxy) {
        assertThatThrownBy(() -> load(Map.of("HTTPS_PROXY", proxy)))
                .isInstanceOf(ConfigException.class)
                .hasMessageStartingWith("HTTPS_PROXY must be http://HOST:PORT")
                .hasMessageNotContaining("hunter2");
    }

    private static Proxies load(Map<String, String> variables) {
        return ProxyVariables.load(Environments.of(variables));
    }
}
