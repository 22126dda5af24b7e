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

    void setLevel(long guild, long member, Level level);

    Preferences preferences(long member);

    void setAcceptsChallenges(long member, boolean accepts);

    void setLanguage(long member, String code);

    /** Takes a member's id out of everything, in one transaction, and gives the ends of their live matches. */
    List<Commit> erase(long member, Instant now);
}
