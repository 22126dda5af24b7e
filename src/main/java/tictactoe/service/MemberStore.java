package tictactoe.service;

import java.util.Optional;
import tictactoe.engine.Level;

/** Where members' own choices are kept. Any method may throw {@link StoreException}. */
public interface MemberStore {
    Optional<Level> level(long server, long member);

    void setLevel(long server, long member, Level level);
}
