package tictactoe.demo;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import net.dv8tion.jda.api.utils.TimeUtil;

/**
 * One message of the channel.
 *
 * @param cause who used which command, if it answers one, and else empty
 * @param readers a private message has one, until it is dismissed
 * @param revision the channel's, when this last changed
 */
record Message(
        long id,
        String cause,
        boolean isPrivate,
        List<Cast> readers,
        List<Cast> pinged,
        Payload payload,
        long revision) {
    Message showing(Payload next, long nextRevision) {
        return new Message(id, cause, isPrivate, readers, pinged, next, nextRevision);
    }

    /** The bot is not told, and its edits still land. */
    Message dismissed() {
        return new Message(id, cause, isPrivate, List.of(), pinged, payload, revision);
    }

    ObjectNode asSeenBy(Cast reader) {
        return Json.object()
                .put("id", Long.toString(id))
                .put("at", TimeUtil.getTimeCreated(id).toInstant().toEpochMilli())
                .put("cause", cause)
                .put("private", isPrivate)
                .put("ping", pinged.contains(reader))
                .set("payload", payload.json());
    }
}
