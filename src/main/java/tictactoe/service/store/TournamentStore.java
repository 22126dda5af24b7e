package tictactoe.service.store;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import tictactoe.tournament.Entrant;
import tictactoe.tournament.Scoreboard;
import tictactoe.tournament.Tournament;

/**
 * Where tournaments are kept. Every write also has their standings painted again, and {@link MatchStore#save} takes the
 * tickets of a game's players. Any method may throw {@link StoreException}.
 */
public interface TournamentStore {
    Optional<Tournament> find(long id);

    Optional<Tournament> runningIn(long channel);

    /** False if the channel already has one. */
    boolean open(Tournament tournament);

    /** In the order of their joining, and without those whom a moderator has denied. */
    List<Entrant> entrants(Tournament tournament);

    Scoreboard scoreboard(Tournament tournament);

    void join(Tournament tournament, Entrant.Ticket ticket);

    void leave(Tournament tournament, long member);

    boolean hasGamesInPlay(Tournament tournament);

    /** Stores a later phase. The last also counts the winner's title and adds the podium's notice, once. */
    void advance(Tournament next);

    /** Those whose time is up, or in which two members are waiting. */
    List<Due> due(Due.Query query);

    void forgetBefore(Instant cutoff);
}
