package tictactoe.match;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import tictactoe.common.Named;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.platform.discord.ButtonId;
import tictactoe.policy.Theme;
import tictactoe.text.Words;

/** The lines and controls under a board, while they are being gathered. */
public final class Foot {
    /** Within one place, things stand in the order in which they were added. */
    public enum Place {
        FIRST,
        MIDDLE,
        LAST
    }

    private final Match match;
    private final Game game;
    private final Theme theme;
    private final Map<Place, List<String>> lines = new EnumMap<>(Place.class);
    private final Map<Place, List<Button>> controls = new EnumMap<>(Place.class);
    private String headline;

    Foot(Match match, Game game, Theme theme, String headline) {
        this.match = match;
        this.game = game;
        this.theme = theme;
        this.headline = headline;
    }

    public Match match() {
        return match;
    }

    public Game game() {
        return game;
    }

    public Words words() {
        return theme.words();
    }

    public Players players() {
        return new Players(game.seats(), theme);
    }

    /** A button about this game at this turn, labelled after its action. */
    public Button button(Named action, ButtonStyle style) {
        return new ButtonId(action, match.id(), game.turn(), 0).button(style, words());
    }

    /** Replaces what the board says of whose move it is, or of how the game ended. */
    public void setHeadline(String text) {
        headline = text;
    }

    public void add(Place place, String line) {
        lines.computeIfAbsent(place, none -> new ArrayList<>()).add(line);
    }

    public void add(Place place, Button control) {
        controls.computeIfAbsent(place, none -> new ArrayList<>()).add(control);
    }

    String text() {
        StringBuilder text = new StringBuilder(headline);
        lines.values().forEach(some -> some.forEach(line -> text.append('\n').append(line)));
        return text.toString();
    }

    List<Button> controls() {
        return controls.values().stream().flatMap(List::stream).toList();
    }
}
