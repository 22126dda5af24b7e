package tictactoe.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.standin.Patience.eventually;

import java.io.File;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** A headless Chromium from the PATH. Selenium is told where, so it downloads nothing. */
final class Browser implements AutoCloseable {
    static final String MISSING =
            "Chromium and chromedriver are not on the PATH (Debian: apt install chromium chromium-driver)";

    /** It warns of each Chromium that is newer than itself. */
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

    final ChromeDriver driver;

    Browser() {
        SELENIUM.setLevel(Level.SEVERE);
        var options = new ChromeOptions()
                .setBinary(chromium().orElseThrow(() -> new IllegalStateException(MISSING)))
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--no-proxy-server");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of("browser", "SEVERE"));
        var service = new ChromeDriverService.Builder()
                .usingDriverExecutable(onPath("chromedriver").orElseThrow(() -> new IllegalStateException(MISSING)))
                .build();
        driver = new ChromeDriver(service, options);
    }

    static boolean isInstalled() {
        return chromium().isPresent() && onPath("chromedriver").isPresent();
    }

    /** Opens the page in the current window, at a phone's size and density. */
    void open(URI demo, Cast member, String language) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 360, "height", 1010, "deviceScaleFactor", 2, "mobile", false));
        driver.get(demo + "?as=" + member.id() + "&lang=" + language);
        eventually(() -> assertThat(all("article")).isNotEmpty());
    }

    List<WebElement> all(String selector) {
        return driver.findElements(By.cssSelector(selector));
    }

    WebElement one(String selector) {
        eventually(() -> assertThat(all(selector)).as(selector).isNotEmpty());
        return all(selector).get(0);
    }

    /** In one step, so that no edit comes between finding and reading. */
    String text(String selector) {
        return (String) driver.executeScript(
                "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent).join(' ')", selector);
    }

    void awaitText(String selector, String part) {
        eventually(() -> assertThat(text(selector)).contains(part));
    }

    void keys(CharSequence... keys) {
        driver.switchTo().activeElement().sendKeys(keys);
    }

    @Override
    public void close() {
        driver.quit();
    }

    private static Optional<File> chromium() {
        return Stream.of("google-chrome", "chromium", "chromium-browser")
                .flatMap(name -> onPath(name).stream())
                .findFirst();
    }

    private static Optional<File> onPath(String name) {
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .map(folder -> new File(folder, name))
                .filter(File::canExecute)
                .findFirst();
    }
}
