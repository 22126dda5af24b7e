package tictactoe.demo;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.stream.Stream;

/** What the page and the demo say to each other. */
final class Json {
    private static final ObjectMapper MAPPER = new ObjectMapper();

    private Json() {}

    static ObjectNode object() {
        return MAPPER.createObjectNode();
    }

    static ArrayNode array(Stream<? extends JsonNode> items) {
        return MAPPER.createArrayNode().addAll(items.toList());
    }

    static ObjectNode read(byte[] text) {
        try {
            if (MAPPER.readTree(text) instanceof ObjectNode object) {
                return object;
            }
        } catch (IOException e) {
            throw Rejection.mistake("The request is not JSON.");
        }
        throw Rejection.mistake("The request is not a JSON object.");
    }
}
