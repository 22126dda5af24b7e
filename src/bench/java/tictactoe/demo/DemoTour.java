package tictactoe.demo;

import java.net.URI;
import tictactoe.paths.Timings;

/** Times {@code ./run demo} on a built jar: from the command to the first board, and from each click to its edit. */
public final class DemoTour {
    private static final int GAMES = 5;

    /** Resolves once the page has drawn the edit. */
    private static final String CLICK = """
            const done = arguments[0];
            const message = document.querySelector("article:last-child");
            const start = performance.now();
            new MutationObserver(() => requestAnimationFrame(() => done(performance.now() - start)))
                .observe(message.querySelector(".body"), { childList: true });
            message.querySelector("button[aria-label]:not([aria-disabled])").click();""";

    private DemoTour() {}

    /** Each round is a new process, beside one open browser. */
    public static void take(int warmRounds, Timings timings) throws Exception {
        if (!Browser.isInstalled()) {
            System.err.println("The demo is left out. " + Browser.MISSING);
            return;
        }
        try (Browser browser = new Browser()) {
            for (int round = 0; round <= warmRounds; round++) {
                timings.inRound(round);
                measure(browser, timings);
            }
        }
    }

    private static void measure(Browser browser, Timings timings) throws Exception {
        long start = System.nanoTime();
        Process demo = new ProcessBuilder("./run", "demo", "--port", "0", "--no-browser")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try {
            URI address = URI.create(demo.inputReader().readLine().replaceFirst(".*(http://\\S+).*", "$1"));
            browser.open(address, Cast.PLAYER_1, "en");
            timings.since(start, Timings.Kind.HOST, "./run demo, until its board shows");
            for (int game = 0; game < GAMES; game++) {
                if (game > 0) {
                    browser.one("#m" + new Tab(address, Cast.PLAYER_1, "en").type("/tictactoe"));
                }
                while (!browser.all("article:last-child button[aria-label]:not([aria-disabled])")
                        .isEmpty()) {
                    timings.note(
                            Timings.Kind.WAIT,
                            "a click in the demo",
                            ((Number) browser.driver.executeAsyncScript(CLICK)).doubleValue());
                }
            }

        } finally {
            browser.driver.get("about:blank");
            demo.destroy();
            demo.waitFor();
        }
    }
}
