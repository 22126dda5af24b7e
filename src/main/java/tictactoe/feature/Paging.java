package tictactoe.feature;

/**
 * One page of a list.
 *
 * @param number from 0
 * @param before how many items the earlier pages have
 */
public record Paging(int number, int pages, int before) {
    /** A list can shrink while it is read, so a page past its end gives the last. */
    public static Paging of(long wanted, int items, int size) {
        int pages = Math.max(1, (items + size - 1) / size);
        int number = (int) Math.max(0, Math.min(wanted, pages - 1));
        return new Paging(number, pages, number * size);
    }
}
