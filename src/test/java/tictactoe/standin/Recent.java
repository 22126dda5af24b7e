package tictactoe.standin;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The last so many things added, so that a long run does not fill the memory. */
final class Recent<T> {
    private final int capacity;
    private final Deque<T> items = new ArrayDeque<>();

    Recent(int capacity) {
        this.capacity = capacity;
    }

    synchronized void add(T item) {
        if (items.size() == capacity) {
            items.removeFirst();
        }
        items.addLast(item);
    }

    synchronized List<T> toList() {
        return List.copyOf(items);
    }
}
