package tictactoe.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static tictactoe.standin.Patience.eventually;

import java.time.Clock;
import java.time.Instant;
import java.util.List;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.separator.Separator;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import tictactoe.common.Venue;
import tictactoe.platform.discord.Markup;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.Route;
import tictactoe.text.Languages;

/** The page in a real browser, 360 pixels wide. */
class PageTest {
    private static final String LAST = "article:last-child";
    private static final String FREE_CELL = " button[aria-label]:not([aria-disabled])";

    @AutoClose
    private static Browser browser;

    @AutoClose
    private final RunningDemo demo = new RunningDemo(Clock.systemUTC());

    private String firstTab;

    @BeforeAll
    static void startTheBrowser() {
        if (!Browser.isInstalled()) {
            assertThat(Boolean.parseBoolean(System.getenv("CI")))
                    .withFailMessage(Browser.MISSING)
                    .isFalse();
            System.err.println("The demo's browser tests are skipped: " + Browser.MISSING);
        }
        assumeTrue(Browser.isInstalled(), Browser.MISSING);
        browser = new Browser();
    }

    @BeforeEach
    void openThePage() {
        firstTab = browser.driver.getWindowHandle();
        browser.open(demo.address(), Cast.PLAYER_1, "en");
    }

    @AfterEach
    void noScriptFailedAndNoPolicyWasBroken() {
        var log = browser.driver.manage().logs().get("browser").getAll();
        for (String tab : browser.driver.getWindowHandles()) {
            if (!tab.equals(firstTab)) {
                browser.driver.switchTo().window(tab).close();
            }
        }
        browser.driver.switchTo().window(firstTab).get("about:blank");
        assertThat(log).allMatch(entry -> entry.getMessage().contains("Failed to load resource"));
    }

    @Test
    void itOpensOnAGameAgainstTheBotThatPlaysToItsEndAndSaysWhenTheDemoStops() {
        assertThat(browser.one("header").getText()).contains("preview, not Discord");
        for (int move = 0; move < 5 && !browser.text(LAST).contains("Rematch"); move++) {
            play(LAST + FREE_CELL);
        }
        browser.awaitText(LAST, "Rematch");
        assertThat(browser.text("#spoken")).contains("played");
        assertThat(browser.driver.executeScript("return document.documentElement.scrollWidth"))
                .isEqualTo(360L);

        demo.close();
        browser.awaitText("#connection", "The demo has stopped");
    }

    @Test
    void twoTabsPlayADuelAndAPrivateReplyReachesOnlyItsReader() {
        String secondTab =
                browser.driver.switchTo().newWindow(WindowType.WINDOW).getWindowHandle();
        browser.open(demo.address(), Cast.PLAYER_2, "de");
        browser.driver.switchTo().window(firstTab);
        browser.one("#line").click();
        for (String suggestion : List.of("/tictactoe", "opponent:", "@Player 2", "first:")) {
            browser.driver
                    .findElement(By.xpath("//*[@role='option'][b='" + suggestion + "']"))
                    .click();
        }
        browser.keys("me");
        browser.one("#box button").click();
        browser.awaitText(LAST, "@Player 2, @Player 1 challenges you");
        String duel = "#" + browser.one(LAST).getDomAttribute("id");
        assertThat(browser.all("[data-ping]")).isEmpty();

        browser.driver.switchTo().window(secondTab);
        play(duel + "[data-ping] .button");
        browser.one(duel + FREE_CELL).click();
        browser.awaitText(
                "[data-private]", Languages.bundled().find("de").orElseThrow().say("refusal.not-your-turn"));
        int[] cells = {1, 4, 2, 5, 3};
        for (int move = 0; move < cells.length; move++) {
            browser.driver.switchTo().window(move % 2 == 0 ? firstTab : secondTab);
            browser.awaitText(duel, "Your move, @Player " + (move % 2 + 1));
            play(duel + " [aria-label^='" + cells[move] + ",']");
        }
        assertThat(browser.all("[data-private]")).isEmpty();

        browser.driver.switchTo().window(secondTab);
        browser.awaitText(duel, "wins");
        browser.one("[data-private] .foot button").click();
        eventually(() -> assertThat(browser.all("[data-private]")).isEmpty());
    }

    @Test
    void theKeyboardAloneMovesTypesAndChooses() {
        tabTo(Keys.TAB, "1, row 1, column 1");
        browser.keys(Keys.ARROW_DOWN);
        browser.keys(Keys.ARROW_RIGHT);
        browser.keys(Keys.ENTER);
        browser.awaitText(LAST, "played");
        assertThat(focused()).isEqualTo("❌, row 2, column 2");

        tabTo(Keys.TAB, "Command");
        browser.keys("/nope", Keys.ENTER);
        browser.awaitText("#problem", "There is no command “/nope”");
        eventually(
                () -> assertThat(browser.one("#line").getDomProperty("value")).isEqualTo("/nope"));
        browser.keys(Keys.BACK_SPACE.toString().repeat(4), "hel", Keys.ENTER, Keys.ENTER);
        browser.awaitText(LAST, "New game");
        String back = Keys.chord(Keys.SHIFT, Keys.TAB);
        tabTo(back, "New game");
        browser.keys(Keys.SPACE);
        browser.one(LAST + " .menu");
        browser.one(LAST + " .opener").sendKeys(Keys.ENTER);
        browser.keys(Keys.ARROW_DOWN);
        String chosen = browser.text(":focus > b");
        browser.keys(Keys.ENTER);
        eventually(() -> assertThat(browser.text(".opener:focus")).isEqualTo(chosen));
    }

    @Test
    void itDrawsWhatNoFeatureHasToSendYetAndShowsMarkupAsText() {
        String board = browser.one("article").getDomAttribute("id");
        var here = new Venue(Cast.GAMES.snowflake(), Cast.EVERYONE.snowflake(), true, "en");
        var body = new MessageBody(List.of(
                TextDisplay.of("# Big\n> quoted\n- item\n<img src=x> ||secret|| <t:1000000000:D> "
                        + Markup.relative(Instant.now().plusSeconds(50)) + " "
                        + Markup.link("back", here, Long.parseLong(board.substring(1)))),
                Separator.createDivider(Separator.Spacing.LARGE),
                ActionRow.of(Button.success("a", "A rather long label"), Button.danger("b", "Another long label"))));
        demo.chat.send(new Route.ChannelPost(here.channel(), 1), body, outcome -> {});
        browser.open(demo.address(), Cast.PLAYER_1, "de");

        assertThat(browser.one(LAST + " .text").getText())
                .contains("<img src=x>", "September 2001", "Sekunden")
                .doesNotContain("secret");
        assertThat(browser.all(LAST + " .body :is(h3, blockquote, li, hr, img)"))
                .extracting(WebElement::getTagName)
                .containsExactly("h3", "blockquote", "li", "hr");
        assertThat(browser.one(LAST + " .danger").getRect().y)
                .isGreaterThan(browser.one(LAST + " .success").getRect().y);
        String countdown = browser.text(LAST + " [data-style=R]");
        eventually(() -> assertThat(browser.text(LAST + " [data-style=R]")).isNotEqualTo(countdown));
        browser.one(".spoiler").click();
        assertThat(browser.one(LAST).getText()).contains("secret");
        browser.one(LAST + " a").click();
        assertThat(browser.one(":focus").getDomAttribute("id")).isEqualTo(board);
    }

    /** Presses a button, and waits until its message has been drawn anew. */
    private static void play(String selector) {
        WebElement button = browser.one(selector);
        button.click();
        eventually(() -> assertThatThrownBy(button::getTagName).isInstanceOf(StaleElementReferenceException.class));
    }

    private static void tabTo(CharSequence key, String name) {
        for (int presses = 0; presses < 30 && !focused().equals(name); presses++) {
            browser.keys(key);
        }
        assertThat(focused()).isEqualTo(name);
    }

    private static String focused() {
        return browser.driver.switchTo().activeElement().getAccessibleName();
    }
}
