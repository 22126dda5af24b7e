package tictactoe.platform.discord;

/** What the game needs of Discord, or of whatever takes its place. */
public interface Link extends AutoCloseable {
    Transport transport();

    Channels channels();

    /** Until then no request can be made. */
    boolean hasLoggedIn();

    /** Asks for a sign of life, without which no clock runs. To be called once a second. */
    void ping();

    /** Gives the requests in flight a moment to land. */
    @Override
    void close();
}
