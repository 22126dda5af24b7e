package tictactoe.standin;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import net.dv8tion.jda.api.utils.data.DataObject;

/** The mentions that a message allows. They notify only in a new one that is public. */
final class Pings {
    private static final Pattern MENTION = Pattern.compile("<@(&?)(\\d+)>|@everyone|@here");

    private Pings() {}

    static List<String> of(String text, Optional<DataObject> allowed) {
        return MENTION.matcher(text)
                .results()
                .filter(mention -> allowed.isEmpty() || allows(allowed.get(), mention))
                .map(MatchResult::group)
                .distinct()
                .toList();
    }

    private static boolean allows(DataObject allowed, MatchResult mention) {
        var wholeKinds = Json.strings(allowed, "parse");
        if (mention.group(2) == null) {
            return wholeKinds.contains("everyone");
        }
        var kind = mention.group(1).isEmpty() ? "users" : "roles";
        return wholeKinds.contains(kind) || Json.strings(allowed, kind).contains(mention.group(2));
    }
}
