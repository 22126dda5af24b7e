package tictactoe.service.store;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import tictactoe.community.Preferences;
import tictactoe.engine.Level;
import tictactoe.game.Commit;

/** Where members' own choices are kept. Any method may throw {@link StoreException}. */
public interface MemberStore {
    Optional<Level> level(long guild, long member);

    /** The level, if an interaction later than this one set it. */
    Optional<Level> levelSetAfter(long guild, long member, long interaction);

    void setLevel(long guild, long member, Level level, long interaction);

    Preferences preferences(long member);

    void setAcceptsChallenges(long member, boolean accepts);

    void setWantsReminders(long member, boolean wants);

    void setLanguage(long member, String code);

    /** Takes a member's id out of everything but the denials, in one transaction, and gives the ends of their live matches. */
    List<Commit> erase(long member, Instant now);
}
