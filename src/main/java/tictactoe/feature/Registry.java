package tictactoe.feature;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tictactoe.common.Named;
import tictactoe.match.BoardPart;
import tictactoe.match.CommitPart;
import tictactoe.platform.clock.Sweep;
import tictactoe.platform.db.StoredData;
import tictactoe.platform.discord.ButtonHandler;
import tictactoe.platform.discord.Command;
import tictactoe.platform.outbox.NoticeKind;
import tictactoe.text.CommandNames;
import tictactoe.text.Words;

/** What the features have added, each list in their order. It is filled at the start, and only read after that. */
public final class Registry {
    public final List<Command> commands = new ArrayList<>();
    /** Those that are on no command's own reply. */
    public final Map<Named, ButtonHandler> buttons = new HashMap<>();

    public final List<NoticeKind> notices = new ArrayList<>();
    /** Run twice a second. */
    public final List<Sweep.Job> sweeps = new ArrayList<>();
    /** Run once a minute. */
    public final List<Runnable> chores = new ArrayList<>();

    public final List<StoredData> data = new ArrayList<>();
    public final List<CommitPart> commitParts = new ArrayList<>();
    public final List<BoardPart> boardParts = new ArrayList<>();

    public final Offers<Entry> entries = new Offers<>();
    public final List<StatLine> statLines = new ArrayList<>();
    public final Offers<Table> tables = new Offers<>();
    public final Offers<SettingsPart> settings = new Offers<>();

    private final CommandNames names;

    public Registry(CommandNames names) {
        this.names = names;
    }

    /** Parts of another feature's screen. Each leads to a command, and goes with it if the host leaves that out. */
    public final class Offers<T> {
        private final List<Map.Entry<String, T>> parts = new ArrayList<>();

        public void add(String command, T part) {
            parts.add(Map.entry(command, part));
        }

        public List<T> offered() {
            return parts.stream()
                    .filter(part -> names.offers(part.getKey()))
                    .map(Map.Entry::getValue)
                    .toList();
        }
    }

    /** A button in the panel, whose subject is the code of the chosen board, and whose turn is a chosen clock's seconds. One that needs no guild is in the help too. */
    public record Entry(Named action, boolean needsGuild) {}

    /** A line at the head of a member's stats. */
    @FunctionalInterface
    public interface StatLine {
        Optional<String> of(long guild, long member, Words words);
    }
}
