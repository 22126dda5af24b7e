package tictactoe.engine.solver;

import java.util.concurrent.atomic.AtomicLongArray;

/**
 * What has been proved about positions, shared by all threads without locks. An entry is one long that holds its whole
 * key, so it is either right or absent, and a lost write only costs time.
 *
 * <pre>
 * | key: 56 bits | wins within: 4 bits | fails within: 4 bits |
 * </pre>
 */
final class ProofTable {
    /** More moves than any game has, and so "at all" or "never". */
    static final int UNLIMITED = 15;

    private final int indexBits;
    private final AtomicLongArray entries;

    private ProofTable(int indexBits) {
        this.indexBits = indexBits;
        this.entries = new AtomicLongArray(1 << indexBits);
    }

    /** 16 MB, for games from their first move. */
    static ProofTable large() {
        return new ProofTable(21);
    }

    /** Half a megabyte, for shallow searches, or positions in which the board is well filled. */
    static ProofTable small() {
        return new ProofTable(16);
    }

    /** The bounds known for a key, to be read with {@link #winsWithin} and {@link #failsWithin}. */
    int bounds(long key) {
        long entry = entries.getOpaque(index(key));
        return entry >>> 8 == key ? (int) entry & 0xFF : UNLIMITED << 4;
    }

    static int winsWithin(int bounds) {
        return bounds >>> 4;
    }

    static int failsWithin(int bounds) {
        return bounds & 0xF;
    }

    void record(long key, int bounds, int moves, boolean wins) {
        int updated = wins ? moves << 4 | failsWithin(bounds) : winsWithin(bounds) << 4 | moves;
        entries.setOpaque(index(key), key << 8 | updated);
    }

    private int index(long key) {
        return (int) ((key * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - indexBits));
    }
}
