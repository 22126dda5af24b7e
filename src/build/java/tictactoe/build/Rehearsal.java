package tictactoe.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.BufferedReader;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Lists the classes that the jar loads, for a class-data archive. It has the jar play a move in the terminal and in
 * the demo, and go through its commands on a scrap of Discord on loopback. The build runs this file as it is, with the JDK alone.
 */
public final class Rehearsal {
    private static final int PATIENCE_SECONDS = 30;
    private static final String USER = "{'id':'1','username':'bot','discriminator':'0'}";
    private static final String MEMBER = "{'user':" + USER + ",'roles':[],'permissions':'8','flags':0}";
    private static final String CHANNEL = "{'id':'3','type':0,'name':'games','position':0,'permission_overwrites':[]}";
    private static final String GUILD = """
            {'id':'2','name':'server','owner_id':'1','afk_timeout':300,'member_count':1,'members':[%s],'channels':[%s],
            'roles':[{'id':'2','name':'all','permissions':'8','position':0,'colors':{'primary_color':0}}],
            'threads':[],'emojis':[],'stickers':[],'voice_states':[],'guild_scheduled_events':[]}""".formatted(MEMBER, CHANNEL);
    private static final String MESSAGE = """
            {'id':'5','type':0,'channel_id':'3','author':%s,'content':'','embeds':[],'attachments':[],'mentions':[],
            'mention_roles':[]}""".formatted(USER);
    private static final String INTERACTION = """
            {'id':'%d','token':'none','context':0,'locale':'en-US','authorizing_integration_owners':{'0':'2'},
            'app_permissions':'8','guild_id':'2','guild':{'id':'2'},'channel_id':'3','channel':%s,'member':%s,%s}""";
    private static final String CLICK =
            "'type':3,'message':" + MESSAGE + ",'data':{'id':1,'component_type':2,'custom_id':'1:%s'}";

    /** Commands, and the ids of buttons, in which # is the latest match. A class that none loads is only slower to load. */
    private static final List<String> STEPS = List.of("""
        /tictactoe, cell:#:0:4, hint:#:2:0, undo:#:2:0, cell:#:3:0, resign:#:5:0, review:#:0:0, review-try:#:0:4,
        review-step-coloured:#:0:1, new-game:1:0:0,
        /tictactoe board:vanishing difficulty:unbeatable, cell:#:0:4, /tictactoe, resign:#:2:0,
        /tictactoe board:5x5 difficulty:hard, cell:#:0:4, resign:#:2:0,
        /tictactoe board:ultimate first:opponent, hint:#:1:0, resign:#:1:0,
        /tictactoe open:true first:me, other accept:#:0:0, cell:#:0:0, other cell:#:1:3, /games, cell:#:2:1,
        other cell:#:3:4, cell:#:4:2, rematch:#:5:0,
        /stats, /leaderboard, /difficulty level:easy, /help, puzzle-run:0:0:0, /puzzle, /watch x:random o:minimax,
        /tournament, /settings show, /preferences forget""".split(",\\s"));

    /** One answer serves every request. */
    private static final String ANSWER = """
            {'id':'1','username':'bot','discriminator':'0','url':'ws://127.0.0.1:%d','shards':1,
            'session_start_limit':{'remaining':1000,'reset_after':0},'resource':{'message':{'id':'5'}}}""";

    private final Semaphore writes = new Semaphore(0);
    private final Set<String> classes = new LinkedHashSet<>();
    private final Path jar;
    private final Path folder;
    private int sequence;

    private Rehearsal(Path jar, Path folder) {
        this.jar = jar;
        this.folder = folder;
    }

    /** Takes the jar, and the list to write. A failure is only reported, since without a list the bot is just slower. */
    public static void main(String[] args) throws Exception {
        Path list = Path.of(args[1]).toAbsolutePath();
        Files.deleteIfExists(list);
        Path folder = Files.createTempDirectory(list.getParent(), "rehearsal");
        try {
            Rehearsal rehearsal = new Rehearsal(Path.of(args[0]).toAbsolutePath(), folder);
            rehearsal.playInTheTerminal();
            rehearsal.playInTheDemo();
            rehearsal.playOnDiscord();
            Files.write(list, rehearsal.classes);
        } catch (IOException | UncheckedIOException | TimeoutException e) {
            System.err.println("The bot will start more slowly, as its classes could not be listed: " + e);
        } finally {
            try (Stream<Path> files = Files.walk(folder)) {
                files.sorted(Comparator.reverseOrder())
                        .forEach(file -> file.toFile().delete());
            }
        }
    }

    private void playInTheTerminal() throws Exception {
        Process game = start(Map.of(), "play");
        try (var keys = game.getOutputStream()) {
            keys.write("5\nquit\n".getBytes(UTF_8));
        } finally {
            game.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS);
            collect(game);
        }
    }

    private void playInTheDemo() throws Exception {
        Process demo = start(Map.of(), "demo", "--port", "0", "--no-browser");
        try {
            URI page = URI.create(
                    find("(http://\\S+)", demo.inputReader(UTF_8).lines()).group(1));
            for (String path : List.of("", "choices", "as/player-1/en/commands")) {
                open(page, path).getInputStream().readAllBytes();
            }
            InputStream events = open(page, "as/player-1/en/events").getInputStream();
            Matcher cell = find(
                    "\"id\":\"(\\d+)\".*?\"custom_id\":\"([^\"]+)\"",
                    new BufferedReader(new InputStreamReader(events, UTF_8))
                            .lines()
                            .limit(2L * PATIENCE_SECONDS));
            URLConnection click = open(page, "as/player-1/en/click");
            click.setDoOutput(true);
            click.getOutputStream().write(json("{'message':'%s','id':'%s'}".formatted(cell.group(1), cell.group(2))));
            click.getInputStream().readAllBytes();
        } finally {
            collect(demo);
        }
    }

    private static URLConnection open(URI page, String path) throws IOException {
        URLConnection connection = page.resolve(path).toURL().openConnection(Proxy.NO_PROXY);
        connection.setReadTimeout(PATIENCE_SECONDS * 1000);
        return connection;
    }

    private static Matcher find(String pattern, Stream<String> lines) throws IOException {
        return lines.map(Pattern.compile(pattern)::matcher)
                .filter(Matcher::find)
                .findFirst()
                .orElseThrow(() -> new IOException("the demo never said " + pattern));
    }

    private void playOnDiscord() throws Exception {
        InetAddress loopback = InetAddress.getByName("127.0.0.1");
        HttpServer rest = HttpServer.create(new InetSocketAddress(loopback, 0), 0);
        try (ServerSocket gateway = new ServerSocket(0, 1, loopback)) {
            gateway.setSoTimeout(PATIENCE_SECONDS * 1000);
            rest.createContext("/", exchange -> answer(exchange, gateway.getLocalPort()));
            rest.start();
            Process bot = start(Map.of(
                    "DISCORD_TOKEN",
                    "none",
                    "DISCORD_API_URL",
                    "http://127.0.0.1:" + rest.getAddress().getPort()));
            try (Socket socket = gateway.accept()) {
                converse(socket);
            } finally {
                collect(bot);
            }
        } finally {
            rest.stop(0);
        }
    }

    private void converse(Socket socket) throws Exception {
        socket.setSoTimeout(PATIENCE_SECONDS * 1000);
        String key = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8))
                .lines()
                .filter(line -> line.startsWith("Sec-WebSocket-Key: "))
                .findFirst()
                .orElseThrow(IOException::new)
                .split(" ")[1];
        byte[] proof = MessageDigest.getInstance("SHA-1")
                .digest((key + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11").getBytes(UTF_8));
        DataOutputStream out = new DataOutputStream(socket.getOutputStream());
        out.writeBytes("HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                + "Sec-WebSocket-Accept: " + Base64.getEncoder().encodeToString(proof) + "\r\n\r\n");
        send(out, "{'op':10,'d':{'heartbeat_interval':41250}}");
        dispatch(out, "READY", "{'session_id':'1','user':" + USER + ",'guilds':[{'id':'2'}],'private_channels':[]}");
        dispatch(out, "GUILD_CREATE", GUILD);
        awaitWrite();
        int id = 100;
        int match = 0;
        for (String step : STEPS) {
            id++;
            match = step.startsWith("/tictactoe") ? id : match;
            String member = step.startsWith("other ") ? MEMBER.replace("'1'", "'7'") : MEMBER;
            String details = step.startsWith("/")
                    ? command(step)
                    : CLICK.formatted(step.replace("other ", "").replace("#", "" + match));
            writes.drainPermits();
            dispatch(out, "INTERACTION_CREATE", INTERACTION.formatted(id, CHANNEL, member, details));
            awaitWrite();
        }
    }

    /** A word with no colon is a subcommand. */
    private static String command(String line) {
        String[] words = line.substring(1).split(" ");
        String options = Stream.of(words)
                .skip(1)
                .map(word -> word.contains(":")
                        ? "{'name':'%s','type':3,'value':'%s'}".formatted((Object[]) word.split(":"))
                        : "{'name':'" + word + "','type':1}")
                .collect(Collectors.joining(","));
        return "'type':2,'data':{'id':'1','type':1,'name':'%s','options':[%s]}".formatted(words[0], options);
    }

    /** The commands are the bot's first write, and each answer is another. */
    private void awaitWrite() throws InterruptedException, TimeoutException {
        if (!writes.tryAcquire(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
            throw new TimeoutException("the bot did not answer");
        }
    }

    private void dispatch(DataOutputStream out, String event, String data) throws IOException {
        send(out, "{'op':0,'s':" + ++sequence + ",'t':'" + event + "','d':" + data + "}");
    }

    /** One text frame, padded so that its length always takes two bytes. */
    private static void send(DataOutputStream out, String text) throws IOException {
        byte[] payload = json(text + " ".repeat(126));
        out.write(new byte[] {(byte) 0x81, 126});
        out.writeShort(payload.length);
        out.write(payload);
    }

    private void answer(HttpExchange exchange, int gatewayPort) throws IOException {
        try (exchange) {
            exchange.getRequestBody().readAllBytes();
            byte[] body = json(exchange.getRequestMethod().equals("PUT") ? "[]" : ANSWER.formatted(gatewayPort));
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
        }
        if (!exchange.getRequestMethod().equals("GET")) {
            writes.release();
        }
    }

    private static byte[] json(String singleQuoted) {
        return singleQuoted.replace('\'', '"').getBytes(UTF_8);
    }

    /** It inherits no variable, so none of the host's settings or secrets. */
    private Process start(Map<String, String> variables, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:DumpLoadedClassList=loaded",
                "-Djava.io.tmpdir=" + folder,
                "-jar",
                jar.toString()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(command.contains("demo") ? Redirect.PIPE : Redirect.DISCARD);
        // Windows has no network without this one.
        builder.environment().keySet().removeIf(name -> !name.equalsIgnoreCase("SystemRoot"));
        builder.environment().putAll(variables);
        return builder.start();
    }

    /** A class's number holds only within one run. */
    private void collect(Process process) throws IOException, InterruptedException {
        process.destroy();
        if (!process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
            process.destroyForcibly().waitFor();
        }
        Files.readAllLines(folder.resolve("loaded")).forEach(line -> classes.add(line.replaceFirst(" id: \\d+$", "")));
    }
}
