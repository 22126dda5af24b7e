package tictactoe.standin;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.dv8tion.jda.api.utils.data.DataObject;

/** One of the bot's messages as members see it. It follows every edit. */
public final class Message {
    private static final Pattern GRID_ROW = Pattern.compile("(?m)(?<=^# )[❌⭕⬜💚🟨🔻]{3}$");
    private static final Pattern CELL_RUN = Pattern.compile("[❌⭕⬜🟨🔵🟥🟦⬛]{3,}");

    private final long id;
    private final Channel channel;
    private final List<String> pinged;
    private final String pushText;
    private volatile Content content;
    private volatile boolean deleted;
    private int edits;

    Message(long id, Channel channel, Content content, List<String> pinged) {
        this.id = id;
        this.channel = channel;
        this.content = content;
        this.pinged = pinged;
        this.pushText = content.plainText();
    }

    public long id() {
        return id;
    }

    public Channel channel() {
        return channel;
    }

    public boolean isPrivate() {
        return content.isPrivate();
    }

    /** The mentions that notified somebody when the message was posted. */
    public List<String> pinged() {
        return pinged;
    }

    /** What a phone showed of it when it was posted: its plain content, and none of its components. */
    public String pushText() {
        return pushText;
    }

    /** Whether it is now in Components V2. */
    public boolean isLaidOut() {
        return content.isV2();
    }

    /** The mentions that are sure to show as names. Any other may show as a bare id. */
    public List<String> legibleMentions() {
        return content.allowedMentions();
    }

    public String text() {
        return content.text();
    }

    /** The marks on the cell buttons in reading order, such as {@code x...o....}; empty if there is no board. */
    public String board() {
        return cells().stream().map(cell -> markOf(cell.emoji())).collect(Collectors.joining());
    }

    /** The emoji grid in the text, written like {@link #board}. */
    public String grid() {
        return GRID_ROW.matcher(text())
                .results()
                .flatMap(row -> row.group().codePoints().mapToObj(Character::toString))
                .map(Message::markOf)
                .collect(Collectors.joining());
    }

    /** How many marks the picture in the text shows, on any board. */
    public long marks() {
        return CELL_RUN.matcher(text())
                .results()
                .flatMapToInt(run -> run.group().codePoints())
                .filter(cell -> "❌⭕🔵🟥🟦".indexOf(cell) >= 0)
                .count();
    }

    /** The first n rows of n buttons. */
    public List<Button> cells() {
        var rows = content.rows();
        int side = rows.isEmpty() ? 0 : rows.get(0).size();
        return side < 3 || rows.size() < side || rows.stream().limit(side).anyMatch(row -> row.size() != side)
                ? List.of()
                : rows.stream().limit(side).flatMap(List::stream).toList();
    }

    /** Cells count from 1. */
    public Button cell(int number) {
        return cells().get(number - 1);
    }

    /** The numbers of the cells that can be pressed. */
    public List<Integer> openCells() {
        var cells = cells();
        return IntStream.rangeClosed(1, cells.size())
                .filter(number -> !cells.get(number - 1).disabled())
                .boxed()
                .toList();
    }

    /** The numbers of the cells whose buttons have this colour. */
    public List<Integer> cellsIn(Button.Colour colour) {
        var cells = cells();
        return IntStream.rangeClosed(1, cells.size())
                .filter(number -> cells.get(number - 1).colour() == colour)
                .boxed()
                .toList();
    }

    /** The colour along its edge, as RGB. */
    public Optional<Integer> accent() {
        return content.everyComponent()
                .filter(part -> !part.isNull("accent_color"))
                .map(part -> part.getInt("accent_color"))
                .findFirst();
    }

    public long components() {
        return content.everyComponent().count();
    }

    /** Its cells and controls, but for those that are greyed out. */
    public List<Button> pressable() {
        return content.buttons().stream().filter(button -> !button.disabled()).toList();
    }

    /** How many buttons each row has. */
    public List<Integer> rowSizes() {
        return content.rows().stream().map(List::size).toList();
    }

    /** The entries of all its menus, in order. */
    public List<MenuEntry> entries() {
        return content.menus().stream()
                .flatMap(menu -> Json.objects(menu, "options").stream())
                .map(MenuEntry::of)
                .toList();
    }

    /** The value that each menu shows. */
    public List<String> chosen() {
        return entries().stream()
                .filter(MenuEntry::chosen)
                .map(MenuEntry::value)
                .toList();
    }

    /** The labels of the buttons that can be pressed. */
    public List<String> controls() {
        return content.buttons().stream()
                .filter(button -> !button.disabled() && !cells().contains(button))
                .map(Button::label)
                .toList();
    }

    /** The button whose label starts with these words, and which can be pressed. */
    public Button button(String label) {
        return content.buttons().stream()
                .filter(button -> !button.disabled() && button.label().startsWith(label))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No " + label + " button to press in:\n" + this));
    }

    /** The button that has this emoji, and which can be pressed. */
    public Button buttonWith(String emoji) {
        return content.buttons().stream()
                .filter(button -> !button.disabled() && button.emoji().equals(emoji))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No " + emoji + " button to press in:\n" + this));
    }

    /** As a moderator would. The bot is not told. */
    public void delete() {
        deleted = true;
    }

    public boolean isDeleted() {
        return deleted;
    }

    /** Returns at the very edit that makes this true, for a benchmark to time. */
    public synchronized void await(Predicate<Message> condition, Duration patience) throws InterruptedException {
        long end = System.nanoTime() + patience.toNanos();
        while (!condition.test(this)) {
            if (end - System.nanoTime() <= 0) {
                throw new AssertionError("Still waiting on:\n" + this);
            }
            TimeUnit.NANOSECONDS.timedWait(this, end - System.nanoTime());
        }
    }

    public synchronized int edits() {
        return edits;
    }

    Content content() {
        return content;
    }

    synchronized Message edit(DataObject body) {
        if (deleted) {
            throw ApiError.unknownMessage();
        }
        content = channel.admit(content.edited(body));
        edits++;
        notifyAll();
        return this;
    }

    private static String markOf(String emoji) {
        return switch (emoji) {
            case "❌" -> "x";
            case "⭕" -> "o";
            default -> ".";
        };
    }

    @Override
    public String toString() {
        var rows = content.rows().stream()
                .map(row -> row.stream().map(Button::toString).collect(Collectors.joining(" ")));
        return Stream.concat(Stream.of(isPrivate() ? "(private) " + text() : text()), rows)
                .collect(Collectors.joining("\n"));
    }
}
