package tictactoe.standin;

import java.util.HashMap;
import java.util.Map;
import net.dv8tion.jda.api.utils.data.DataObject;

/** The members, channels and roles that a command names. Discord sends them along, so that no look-up is needed. */
final class Resolved {
    private final Channel where;
    private final Map<String, Map<String, Object>> byKind = new HashMap<>();

    Resolved(Channel where) {
        this.where = where;
    }

    /** Returns what stands for the value in the command itself. */
    Object add(Object value) {
        if (value instanceof Member member) {
            if (where.guild().isPresent() && member.standing() != Member.Standing.STRANGER) {
                put("members", member.id(), Payloads.memberIn(where, member).remove("user"));
            }
            return put("users", member.id(), Payloads.user(member));
        }
        if (value instanceof Channel channel) {
            return put("channels", channel.id(), Payloads.resolved(channel));
        }
        if (value instanceof Guild.Role role) {
            return put("roles", role.id(), Payloads.role(role));
        }
        return value;
    }

    DataObject toJson() {
        var json = DataObject.empty();
        byKind.forEach(json::put);
        return json;
    }

    private String put(String kind, long id, DataObject payload) {
        byKind.computeIfAbsent(kind, absent -> new HashMap<>()).put("" + id, payload.toMap());
        return "" + id;
    }
}
