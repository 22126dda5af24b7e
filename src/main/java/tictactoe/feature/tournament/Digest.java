package tictactoe.feature.tournament;

import java.nio.charset.StandardCharsets;
import java.util.UUID;

/** Numbers that are the same whenever they are made from the same name. They are stored, so this never changes. */
final class Digest {
    private Digest() {}

    /** An id that is no interaction's, since none of those is below 2^56. */
    static long id(String name) {
        return of(name, 56);
    }

    static long of(String name, int bits) {
        return UUID.nameUUIDFromBytes(name.getBytes(StandardCharsets.UTF_8)).getMostSignificantBits()
                >>> (Long.SIZE - bits);
    }
}
