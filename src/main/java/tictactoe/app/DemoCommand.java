package tictactoe.app;

import java.io.IOException;
import java.time.Clock;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.SystemUtils;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tictactoe.demo.Demo;
import tictactoe.platform.runtime.Clocks;
import tictactoe.platform.runtime.Meters;
import tictactoe.policy.HostDefaults;
import tictactoe.text.Languages;
import tictactoe.wiring.Setup;

/** {@code demo}. Of the host's settings it takes the languages and the rules of play, and never the database. */
@Command(name = "demo", description = "Try the bot in a browser, with no token. Nothing is kept.")
final class DemoCommand implements Callable<Integer> {
    private static final int LAST_PORT = 65_535;

    private final Supplier<HostFiles> files;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The port on this machine, or 0 for any that is free. The default is 3333.")
    private int port = 3333;

    @Option(names = "--no-browser", description = "Only print the address.")
    private boolean noBrowser;

    DemoCommand(Supplier<HostFiles> files) {
        this.files = files;
    }

    @Override
    public Integer call() throws InterruptedException {
        Demo demo = listen();
        Runtime.getRuntime().addShutdownHook(new Thread(demo::close, "shutdown"));
        Setup setup = setup();
        System.out.println("The demo is at " + demo.address() + " until you press Ctrl+C.");
        if (!noBrowser) {
            openInBrowser(demo.address().toString());
        }
        try {
            demo.start(setup);
        } catch (IOException e) {
            throw new ConfigException(
                    "cannot make the demo's database in the temporary folder " + SystemUtils.JAVA_IO_TMPDIR
                            + "; make that writable, or add -Djava.io.tmpdir=FOLDER to config/jvm.options");
        }
        // Only a signal ends it.
        Thread.currentThread().join();
        return 0;
    }

    private Demo listen() {
        if (port < 0 || port > LAST_PORT) {
            throw new ConfigException("--port must be from 0 to " + LAST_PORT + ", not " + port);
        }
        Demo.setUpProcess();
        try {
            return new Demo(port);
        } catch (IOException e) {
            throw new ConfigException("cannot listen on port " + port + " (" + e.getMessage()
                    + "); choose another with --port, or any that is free with --port 0");
        }
    }

    private Setup setup() {
        Languages languages = files.get().languages();
        Config config = files.get().config(languages);
        Main.setUpProcess("warn");
        languages.warnings().forEach(LoggerFactory.getLogger(DemoCommand.class)::warn);
        HostDefaults defaults = new HostDefaults(
                config.difficulty(),
                config.language(),
                config.moveTimeout(),
                config.challengeTimeout(),
                config.gamesPerChannel(),
                config.startsPerMinute());
        return new Setup(
                defaults,
                config.thinkTime(),
                languages,
                Meters.none(),
                new Clocks(Clock.systemUTC(), Clocks.monotonic()),
                new Random());
    }

    /** The JDK's own way is missing from a headless Java, which is the one that a host installs. */
    private static void openInBrowser(String address) {
        ProcessBuilder opener;
        if (SystemUtils.IS_OS_MAC) {
            opener = new ProcessBuilder("open", address);
        } else if (SystemUtils.IS_OS_WINDOWS) {
            opener = new ProcessBuilder("explorer", address);
        } else if (Stream.of("DISPLAY", "WAYLAND_DISPLAY").map(System::getenv).anyMatch(StringUtils::isNotEmpty)) {
            opener = new ProcessBuilder("xdg-open", address);
        } else {
            return;
        }
        try {
            opener.redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException noOpener) {
            System.out.println("Open that address in a browser.");
        }
    }
}
