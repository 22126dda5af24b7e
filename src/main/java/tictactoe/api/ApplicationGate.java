package tictactoe.api;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import net.dv8tion.jda.api.JDA;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tictactoe.platform.db.Database;
import tictactoe.platform.db.Ownership;
import tictactoe.platform.db.StoreException;

/** Lets through only the shards of the application that the database belongs to. With no owner, it takes the first. */
final class ApplicationGate {
    private static final Logger LOG = LoggerFactory.getLogger(ApplicationGate.class);

    private final Database database;
    private final Runnable onFirstAdmission;
    private final Map<Integer, JDA> admitted = new ConcurrentHashMap<>();
    private Ownership ownership;
    private volatile @Nullable String refusal;

    ApplicationGate(Database database, Runnable onFirstAdmission) {
        this.database = database;
        this.onFirstAdmission = onFirstAdmission;
        this.ownership = Ownership.of(database);
    }

    boolean admits(JDA jda) {
        return jda.equals(admitted.get(jda.getShardInfo().getShardId())) || (knowsItsApplication(jda) && admit(jda));
    }

    /** Why a shard was turned away, if one was. */
    Optional<String> refusal() {
        return Optional.ofNullable(refusal);
    }

    private synchronized boolean admit(JDA jda) {
        long application = jda.getSelfUser().getApplicationIdLong();
        if (ownership.owner().isEmpty() && !claim(application)) {
            return false;
        }
        Optional<String> objection = ownership.objectionTo(application);
        if (objection.isPresent()) {
            if (refusal == null) {
                LOG.error("Tic-tac-toe is switched off: {}", objection.get());
                refusal = objection.get();
            }
            return false;
        }
        if (admitted.isEmpty()) {
            onFirstAdmission.run();
        }
        admitted.put(jda.getShardInfo().getShardId(), jda);
        return true;
    }

    /** While the database is down this fails, and a later event tries again. Nothing else probes it yet. */
    private boolean claim(long application) {
        if (!database.isUpOrBack()) {
            return false;
        }
        try {
            ownership = Ownership.claim(database, application);
            return true;
        } catch (StoreException alreadyLogged) {
            return false;
        }
    }

    /**
     * Until JDA has read READY, a session's first message, it gives the bot's user id for the application's. In an old
     * application the two differ.
     */
    private static boolean knowsItsApplication(JDA jda) {
        return jda.getStatus() == JDA.Status.CONNECTED || jda.getResponseTotal() > 1;
    }
}
