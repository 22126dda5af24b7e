package tictactoe.service;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import tictactoe.community.Preferences;
import tictactoe.engine.Level;
import tictactoe.game.Table;

/** Where members' own choices are kept. Any method may throw {@link StoreException}. */
public interface MemberStore {
    Optional<Level> level(long server, long member);

    void setLevel(long server, long member, Level level);

    Preferences preferences(long member);

    void setAcceptsChallenges(long member, boolean accepts);

    void setLanguage(long member, String code);

    /** Takes a member's id out of everything, in one transaction, and gives the live tables that this ended. */
    List<Table> erase(long member, Instant now);
}
