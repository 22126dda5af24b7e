package tictactoe.policy;

import java.time.Instant;
import tictactoe.common.Refusal;

/** The refusals that the tests of other packages expect. */
public final class PolicyFixture {
    private PolicyFixture() {}

    public static Refusal tooSoon(Instant allowedAt) {
        return new PolicyRefusal.TooSoon(allowedAt);
    }

    public static Refusal shownTooOften(Instant allowedAt) {
        return new PolicyRefusal.ShownTooOften(allowedAt);
    }
}
