package tictactoe.service.store;

import java.util.Optional;
import tictactoe.game.Exhibition;

/** Where games between engines are kept. Any method may throw {@link StoreException}. */
public interface ExhibitionStore {
    Optional<Exhibition> find(long id);

    void save(Exhibition exhibition);
}
