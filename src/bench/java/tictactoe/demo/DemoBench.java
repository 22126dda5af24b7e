package tictactoe.demo;

import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Times {@code ./run demo} on a built jar: from the command to the first board, and from each click to its edit. */
public final class DemoBench {
    private static final int STARTS = 5;
    private static final int GAMES = 5;

    /** Resolves once the page has drawn the edit. */
    private static final String CLICK = """
            const done = arguments[0];
            const message = document.querySelector("article:last-child");
            const start = performance.now();
            new MutationObserver(() => requestAnimationFrame(() => done(performance.now() - start)))
                .observe(message.querySelector(".body"), { childList: true });
            message.querySelector("button[aria-label]:not([aria-disabled])").click();""";

    private DemoBench() {}

    public static void main(String[] args) throws Exception {
        // The first run after a build makes the class-data archive.
        new ProcessBuilder("./run", "--version").inheritIO().start().waitFor();
        try (Browser browser = new Browser()) {
            for (int start = 0; start < STARTS; start++) {
                measure(browser);
            }
        }
    }

    private static void measure(Browser browser) throws Exception {
        long start = System.nanoTime();
        Process demo = new ProcessBuilder("./run", "demo", "--port", "0", "--no-browser")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try {
            URI address = URI.create(demo.inputReader().readLine().replaceFirst(".*(http://\\S+).*", "$1"));
            browser.open(address, Cast.PLAYER_1, "en");
            double page = (System.nanoTime() - start) / 1e9;

            List<Double> clicks = new ArrayList<>();
            for (int game = 0; game < GAMES; game++) {
                if (game > 0) {
                    browser.one("#m" + new Tab(address, Cast.PLAYER_1, "en").type("/tictactoe"));
                }
                while (!browser.all("article:last-child button[aria-label]:not([aria-disabled])")
                        .isEmpty()) {
                    clicks.add(((Number) browser.driver.executeAsyncScript(CLICK)).doubleValue());
                }
            }
            double first = clicks.get(0);
            Collections.sort(clicks);
            System.out.printf(
                    Locale.ROOT,
                    "board after %.2f s; of %d clicks the first %.0f ms, median %.0f ms, slowest %.0f ms%n",
                    page,
                    clicks.size(),
                    first,
                    clicks.get(clicks.size() / 2),
                    clicks.get(clicks.size() - 1));
        } finally {
            browser.driver.get("about:blank");
            demo.destroy();
            demo.waitFor();
        }
    }
}
