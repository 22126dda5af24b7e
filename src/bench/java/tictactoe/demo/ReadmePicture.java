package tictactoe.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.standin.Patience.eventually;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.TexturePaint;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import org.openqa.selenium.OutputType;
import tictactoe.match.BoardAction;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.Route;

/** Plays three seeded games in the demo, and writes their phone screens side by side to {@code docs/demo.png}. */
public final class ReadmePicture {
    private static final int GAP = 32;
    private static final int CORNER = 48;

    private ReadmePicture() {}

    public static void main(String[] args) throws IOException {
        List<BufferedImage> screens = new ArrayList<>();
        try (Browser browser = new Browser()) {
            screens.add(screen(browser, "light", demo -> botGame(demo, "difficulty:unbeatable first:opponent", 2)));
            screens.add(screen(browser, "dark", demo -> botGame(demo, "board:ultimate difficulty:hard", 14)));
            screens.add(screen(browser, "light", ReadmePicture::duel));
        }
        int width = screens.get(0).getWidth();
        int height = screens.get(0).getHeight();
        var picture = new BufferedImage((width + GAP) * screens.size() - GAP, height, BufferedImage.TYPE_INT_ARGB);
        Graphics2D canvas = picture.createGraphics();
        canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        for (int i = 0; i < screens.size(); i++) {
            int left = i * (width + GAP);
            canvas.setPaint(new TexturePaint(screens.get(i), new Rectangle(left, 0, width, height)));
            canvas.fillRoundRect(left, 0, width, height, CORNER, CORNER);
            canvas.setPaint(Color.GRAY);
            canvas.drawRoundRect(left, 0, width - 1, height - 1, CORNER, CORNER);
        }
        ImageIO.write(picture, "png", new File("docs/demo.png"));
    }

    private static BufferedImage screen(Browser browser, String scheme, Consumer<RunningDemo> scene)
            throws IOException {
        try (var demo = new RunningDemo(Clock.systemUTC())) {
            // The game that the page opens on makes way for the scene's.
            demo.as(Cast.PLAYER_1).messages();
            eventually(() -> assertThat(demo.seenBy(Cast.PLAYER_1)).isNotEmpty());
            String welcome = demo.seenBy(Cast.PLAYER_1).get(0).path("id").asText();
            demo.press(Cast.PLAYER_1, welcome, ":abort:");
            demo.chat.send(
                    new Route.ChannelDelete(Cast.GAMES.snowflake(), Long.parseLong(welcome)),
                    MessageBody.NONE,
                    gone -> {});
            scene.accept(demo);

            browser.driver.executeCdpCommand(
                    "Emulation.setEmulatedMedia",
                    Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
            browser.open(demo.address(), Cast.PLAYER_1, "en");
            return ImageIO.read(new ByteArrayInputStream(browser.driver.getScreenshotAs(OutputType.BYTES)));
        }
    }

    private static void botGame(RunningDemo demo, String options, int presses) {
        String game = demo.as(Cast.PLAYER_1).type("/tictactoe " + options);
        Random choice = new Random(3);
        for (int press = 0; press <= presses; press++) {
            eventually(() -> assertThat(demo.seenBy(Cast.PLAYER_1).toString()).doesNotContain("is thinking"));
            if (press < presses) {
                List<String> keys = new ArrayList<>(demo.buttons(Cast.PLAYER_1, game, ":cell:"));
                keys.addAll(demo.buttons(Cast.PLAYER_1, game, BoardAction.CHOOSE_BOARD.id()));
                demo.as(Cast.PLAYER_1).press(game, keys.get(choice.nextInt(keys.size())));
            }
        }
    }

    private static void duel(RunningDemo demo) {
        String game = demo.as(Cast.PLAYER_1).type("/tictactoe board:4x4 opponent:@Player 2 first:me");
        demo.press(Cast.PLAYER_2, game, ":accept:");
        int[] cells = {5, 6, 10, 9, 0, 3, 15};
        for (int move = 0; move < cells.length; move++) {
            Cast player = move % 2 == 0 ? Cast.PLAYER_1 : Cast.PLAYER_2;
            demo.press(player, game, ":" + move + ":" + cells[move]);
        }
    }
}
