package tictactoe.demo;

import com.sun.net.httpserver.HttpServer;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import tictactoe.platform.clock.Uptime;
import tictactoe.platform.db.Database;
import tictactoe.platform.runtime.Closers;
import tictactoe.platform.runtime.Threads;
import tictactoe.wiring.Machinery;
import tictactoe.wiring.Setup;

/** The whole game behind a page on loopback, on a database that goes when it stops. */
public final class Demo implements AutoCloseable {

    /** The JDK's server takes these only as system properties, before its first use. */
    private static final Map<String, String> SERVER_SETTINGS = Map.of(
            // Otherwise a body waits up to 40 ms behind its headers.
            "sun.net.httpserver.nodelay", "true",
            // Each may hold a thread.
            "jdk.httpserver.maxConnections", "128",
            "sun.net.httpserver.maxReqTime", "10",
            // A browser that is cut off while it sends never reads why.
            "sun.net.httpserver.drainAmount", Integer.toString(64 << 20));

    private final Closers closers = new Closers();
    private final HttpServer server;

    /**
     * Takes the port, where a browser can wait while the game starts.
     *
     * @param port 0 for any that is free
     */
    public Demo(int port) throws IOException {
        InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
        server = HttpServer.create(new InetSocketAddress(loopback, port), 0);
    }

    /** For a process that serves nothing else. */
    public static void setUpProcess() {
        SERVER_SETTINGS.forEach(System::setProperty);
    }

    public URI address() {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/");
    }

    /** Whether or not it fails, the demo is to be closed. */
    public void start(Setup setup) throws IOException {
        start(setup, new Chat(setup.clocks().stored()));
    }

    synchronized void start(Setup setup, Chat chat) throws IOException {
        Path folder = Files.createTempDirectory("tictactoe-demo");
        closers.push(() -> delete(folder.toFile()));
        Database database = Database.open(
                "jdbc:sqlite:" + folder.resolve("demo.db"), setup.clocks().stored());
        closers.push(database::close);

        ChatLink link = new ChatLink(chat, new Uptime(database, setup.clocks()));
        Machinery machinery = new Machinery(setup, database, link.uptime(), link);
        closers.push(machinery::close);
        closers.push(machinery::windDown);
        machinery.wiring.guilds.joined(Cast.EVERYONE.snowflake());
        link.connect();
        machinery.start();

        Actions actions = new Actions(
                link, machinery.wiring.dispatcher, machinery.commands(false).all());
        ExecutorService threads = Executors.newCachedThreadPool(Threads.named("http"));
        closers.push(threads::shutdownNow);
        server.setExecutor(threads);
        server.createContext("/", new Site(chat, actions, setup.languages()));
        server.start();
    }

    @Override
    public synchronized void close() {
        Threads.runLogged(() -> server.stop(0));
        closers.close();
    }

    private static void delete(File folder) {
        for (File file : Objects.requireNonNullElse(folder.listFiles(), new File[0])) {
            file.delete();
        }
        folder.delete();
    }
}
