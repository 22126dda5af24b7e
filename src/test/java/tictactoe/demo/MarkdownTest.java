package tictactoe.demo;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MarkdownTest {
    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '%', textBlock = """
            a¶¶¶  b¶---                       => p(a¶¶¶  b¶---)
            %# a¶### b¶#### c%                => h1(a)h3(b)p(#### c)
            a¶-# b *c*¶d                      => p(a¶)small(b em(c))p(d)
            - a¶  - b¶c                       => ul(li(p(a)ul(li(p(b)))))p(c)
            3. a¶4. b                         => ol:3(li(p(a))li(p(b)))
            > a¶> -# b¶c                      => blockquote(p(a¶)small(b))p(c)
            >>> a¶b                           => blockquote(p(a¶b))
            ```java¶# a¶```¶`**b**`           => pre(# a)p(code(**b**))
            **引き分け。**次 ***a***          => p(strong(引き分け。)次 strong(em(a)))
            __a__ ~~b~~ ||c¶d|| \\*e\\*       => p(u(a) s(b) spoiler(c¶d) *e*)
            <@100000000000000001><@&100000000000000007><#100000000000000009><@1> => p(mention(@Player 1)mention(@Regulars)mention(#games)mention(@unknown))
            <t:5><t:6:R> <:cat:1>             => p(time:f(5)time:R(6) :cat:)
            <script>a</script> &amp;          => p(<script>a</script> &amp;)
            [a](https://b.invalid) [c](javascript:d) => p(a:https://b.invalid(a) span(c))
            https://b.invalid/a_b_c.          => p(a:https://b.invalid/a_b_c(https://b.invalid/a_b_c).)
            [a]: b                            => p([a]: b)
            """)
    void itReadsAsDiscordDoes(String source, String tree) {
        assertThat(outline(Markdown.parse(source.replace('¶', '\n'))).replace('\n', '¶'))
                .isEqualTo(tree);
    }

    private static String outline(JsonNode node) {
        if (node.isArray()) {
            return node.valueStream().map(MarkdownTest::outline).collect(Collectors.joining());
        }
        String value = node.has("value") ? ":" + node.path("value").asText() : "";
        return node.isTextual()
                ? node.asText()
                : node.path("tag").asText() + value + "(" + outline(node.path("children")) + ")";
    }
}
