package tictactoe.load;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.load.TournamentTally.Request;
import tictactoe.standin.Call;
import tictactoe.standin.Rest;

/** Sorts the bot's requests by the limit that they fall under. The stand-in enforces none, so they are counted. */
final class RequestRates {
    private final Rest rest;
    private final TournamentTally tally;
    private @Nullable Call lastSeen;

    RequestRates(Rest rest, TournamentTally tally) {
        this.rest = rest;
        this.tally = tally;
    }

    /** Counts the calls since the last sample. Two calls can be equal, so the last one is found by identity. */
    @SuppressWarnings("ReferenceEquality")
    void sample() {
        List<Call> calls = rest.calls();
        for (int index = calls.size() - 1; index >= 0 && calls.get(index) != lastSeen; index--) {
            tally.count(kindOf(calls.get(index)));
        }
        lastSeen = calls.get(calls.size() - 1);
    }

    private static Request kindOf(Call call) {
        if (call.path().startsWith("/interactions/")) {
            return Request.CALLBACK;
        }
        return call.path().startsWith("/webhooks/") ? Request.BY_INTERACTION_TOKEN : Request.BY_BOT_TOKEN;
    }
}
