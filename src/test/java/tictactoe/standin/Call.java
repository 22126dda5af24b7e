package tictactoe.standin;

import java.util.regex.Pattern;
import net.dv8tion.jda.api.utils.data.DataObject;

/** A REST call that the bot made. The path has no API prefix and no query. */
public record Call(String method, String path, String body) {
    /** Whether the pattern occurs in a line such as {@code PATCH /channels/1/messages/2}. */
    public boolean matches(String pattern) {
        return Pattern.compile(pattern).matcher(toString()).find();
    }

    DataObject json() {
        return DataObject.fromJson(body);
    }

    @Override
    public String toString() {
        return method + " " + path;
    }
}
