package tictactoe.demo;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.Block;
import org.commonmark.node.BulletList;
import org.commonmark.node.Code;
import org.commonmark.node.CustomNode;
import org.commonmark.node.Emphasis;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.commonmark.parser.beta.InlineContentParser;
import org.commonmark.parser.beta.InlineContentParserFactory;
import org.commonmark.parser.beta.ParsedInline;
import org.commonmark.parser.beta.Position;
import org.commonmark.parser.beta.Scanner;

/**
 * Turns Discord's markdown into a tree of texts and {@code {tag, value, children}}, so that the page parses no HTML.
 * Commonmark reads what the two dialects share.
 */
final class Markdown {
    /** Unlike CommonMark's, a block never runs on into the next line. */
    private static final Pattern BLOCK = Pattern.compile("(?dm)```(?:\\w*\\n)?(?<code>(?s:.+?))\\n?```\\n?"
            + "|^>>> (?<rest>(?s:.+))|(?<quote>(?:^> .*\\n?)++)|^-# +(?<small>.+)\\n?"
            + "|(?:^ {0,3}(?:[-*]|\\d{1,9}\\.) .+\\n?)(?:^ *(?:[-*]|\\d{1,9}\\.) .+\\n?)*+|^#{1,3} .+\\n?");

    private static final Pattern WEB = Pattern.compile("(?i)https?://\\S+");

    /** White space to CommonMark, but no end of a line, so that empty lines and indents stay and begin no block. */
    private static final String LINE_BREAK = "\f";

    private record Rule(Pattern pattern, Function<MatchResult, JsonNode> meaning) {
        Rule(String pattern, Function<MatchResult, JsonNode> meaning) {
            this(Pattern.compile(pattern, Pattern.DOTALL), meaning);
        }
    }

    /** Discord's own. Its bold holds even next to punctuation, and it knows no HTML. */
    private static final List<Rule> RULES = List.of(
            paired("\\*\\*", "strong"),
            paired("__", "u"),
            paired("~~", "s"),
            paired("\\|\\|", "spoiler"),
            new Rule("<(@&?|#)!?(\\d+)>", found -> mention("<" + found.group(1) + found.group(2) + ">")),
            new Rule("<(/[^:<>]+):\\d+>", found -> leaf("mention", found.group(1))),
            new Rule(
                    "<t:(-?\\d{1,12})(?::([tTdDfFsSR]))?>",
                    found ->
                            leaf("time", found.group(1)).put("value", Objects.requireNonNullElse(found.group(2), "f"))),
            new Rule("<a?(:\\w+:)\\d+>", found -> text(found.group(1))),
            new Rule("<(https?://[^\\s>]+)>", found -> address(found.group(1))),
            new Rule("https?://[^\\s<\\[\\]]*[^\\s<\\[\\].,:;\"')]", found -> address(found.group())),
            new Rule("[<&]", found -> text(found.group())));

    private static final Parser PARSER =
            Parser.builder().customInlineContentParserFactory(new OwnRules()).build();

    private Markdown() {}

    static ArrayNode parse(String source) {
        ArrayNode blocks = JsonNodeFactory.instance.arrayNode();
        Matcher block = BLOCK.matcher(source);
        int done = 0;
        while (block.find()) {
            blocks.addAll(paragraph(source.substring(done, block.start())));
            blocks.addAll(block(block));
            done = block.end();
        }
        return blocks.addAll(paragraph(source.substring(done)));
    }

    private static List<JsonNode> block(Matcher block) {
        if (block.group("code") != null) {
            return List.of(leaf("pre", block.group("code")));
        }
        if (block.group("small") != null) {
            return List.of(element("small", inline(block.group("small"))));
        }
        if (block.group("rest") != null || block.group("quote") != null) {
            String quoted = block.group().replaceAll("(?m)^(>>> |> )++", "");
            return List.of(element("blockquote", List.of()).set("children", parse(quoted)));
        }
        return children(PARSER.parse(block.group()));
    }

    private static List<JsonNode> paragraph(String lines) {
        return lines.isEmpty() ? List.of() : List.of(element("p", inline(lines)));
    }

    private static List<JsonNode> inline(String source) {
        // Something must stand before the text, or its start could be read as a block's.
        Node paragraph = PARSER.parse("&" + source.replace("\n", LINE_BREAK)).getFirstChild();
        paragraph.getFirstChild().unlink();
        return children(paragraph);
    }

    private static List<JsonNode> children(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext)
                .map(Markdown::convert)
                .toList();
    }

    private static JsonNode convert(Node node) {
        if (node instanceof Converted converted) {
            return converted.json;
        }
        if (node instanceof Text text) {
            return text(text.getLiteral());
        }
        if (node instanceof Code code) {
            return leaf("code", code.getLiteral());
        }
        if (node instanceof Link link) {
            return link(link.getDestination(), children(link));
        }
        if (node instanceof Image image) {
            return element("span", List.of(text("!"), link(image.getDestination(), children(image))));
        }
        if (node instanceof OrderedList list) {
            return element("ol", children(list)).put("value", list.getMarkerStartNumber());
        }
        return element(tagOf(node), children(node));
    }

    private static String tagOf(Node node) {
        if (node instanceof Heading heading) {
            return "h" + heading.getLevel();
        }
        if (node instanceof BulletList) {
            return "ul";
        }
        if (node instanceof ListItem) {
            return "li";
        }
        if (node instanceof Emphasis) {
            return "em";
        }
        return node instanceof Block ? "p" : "span";
    }

    private static Rule paired(String marks, String tag) {
        return new Rule(
                marks + "(.+?)(?<!\\\\)" + marks + "(?!" + marks.substring(marks.length() / 2) + ")",
                found -> element(tag, inline(found.group(1))));
    }

    private static JsonNode mention(String markup) {
        return leaf(
                "mention",
                Cast.mentionedBy(markup).map(Cast::handle).orElse(markup.startsWith("<#") ? "#unknown" : "@unknown"));
    }

    private static JsonNode address(String url) {
        return link(url, List.of(text(url)));
    }

    private static JsonNode link(String url, List<JsonNode> words) {
        return WEB.matcher(url).matches() ? element("a", words).put("value", url) : element("span", words);
    }

    private static ObjectNode leaf(String tag, String text) {
        return element(tag, List.of(text(text)));
    }

    private static ObjectNode element(String tag, List<JsonNode> children) {
        ObjectNode element = JsonNodeFactory.instance.objectNode().put("tag", tag);
        element.putArray("children").addAll(children);
        return element;
    }

    private static JsonNode text(String text) {
        return JsonNodeFactory.instance.textNode(text.replace(LINE_BREAK, "\n"));
    }

    private static final class Converted extends CustomNode {
        final JsonNode json;

        Converted(JsonNode json) {
            this.json = json;
        }
    }

    private static final class OwnRules implements InlineContentParserFactory {
        @Override
        public Set<Character> getTriggerCharacters() {
            return Set.of('*', '_', '~', '|', '<', '&', 'h');
        }

        @Override
        public InlineContentParser create() {
            return state -> tryAt(state.scanner());
        }

        private static ParsedInline tryAt(Scanner scanner) {
            Position start = scanner.position();
            scanner.find(Scanner.END);
            String rest = scanner.getSource(start, scanner.position()).getContent();
            scanner.setPosition(start);
            for (Rule rule : RULES) {
                Matcher found = rule.pattern().matcher(rest);
                if (found.lookingAt()) {
                    scanner.next(found.group());
                    return ParsedInline.of(new Converted(rule.meaning().apply(found)), scanner.position());
                }
            }
            return ParsedInline.none();
        }
    }
}
