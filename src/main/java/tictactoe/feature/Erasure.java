package tictactoe.feature;

import java.util.List;
import java.util.Optional;
import tictactoe.game.Commit;
import tictactoe.match.MatchStore;
import tictactoe.match.Matches;
import tictactoe.platform.db.Database;
import tictactoe.platform.db.StoredData;
import tictactoe.platform.outbox.NoticeRows;
import tictactoe.policy.Settings;

/** Has every part of the bot let go of something. */
public record Erasure(Database database, MatchStore store, Matches matches, Settings settings, List<StoredData> data) {
    /** In one transaction, which ends their live matches. */
    public void member(long member) {
        List<Commit> ends = database.write(handle -> {
            List<Commit> ended = store.erase(handle, member);
            data.forEach(part -> part.eraseMember(handle, member));
            return ended;
        });
        ends.forEach(matches::announce);
        database.wipeDeleted();
    }

    public void guild(long guild) {
        data.forEach(part -> part.eraseGuild(guild));
        settings.erase(guild);
    }

    public void channel(long guild, long channel) {
        data.forEach(part -> part.channelDeleted(guild, channel));
    }

    /** One member's results on a guild, or with none everyone's. */
    public void records(long guild, Optional<Long> member) {
        data.forEach(part -> part.clearRecords(guild, member));
        database.update(handle -> new NoticeRows(handle, database.now()).repaintIn(guild));
    }
}
