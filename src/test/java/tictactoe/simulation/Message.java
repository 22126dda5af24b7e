package tictactoe.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.MessageBody;

/** A message of Discord's, with all that it has ever shown. */
final class Message {
    record Version(long at, MessageBody body) {}

    final long id;
    final long channel;
    final boolean ephemeral;
    final List<Version> versions = new ArrayList<>();
    boolean deleted;

    /** The request that made it, or null for one that was there before. */
    Exchange madeBy;

    private List<ButtonId> buttons = List.of();

    Message(long id, long channel, boolean ephemeral) {
        this.id = id;
        this.channel = channel;
        this.ephemeral = ephemeral;
    }

    void show(long at, MessageBody body) {
        versions.add(new Version(at, body));
        buttons = Bodies.buttons(body);
    }

    MessageBody body() {
        return versions.get(versions.size() - 1).body();
    }

    String text() {
        return Bodies.text(body());
    }

    List<ButtonId> buttons() {
        return buttons;
    }

    Optional<ButtonId> button(Action action) {
        return buttons.stream().filter(button -> button.is(action)).findFirst();
    }

    long madeAt() {
        return versions.get(0).at();
    }

    /** That of the post which made it, or 0 for an answer to an interaction. */
    long nonce() {
        return madeBy == null ? 0 : madeBy.nonce();
    }

    /** Whether it answers Show board, and so is meant to be a second message. */
    boolean isRepost() {
        return madeBy != null && madeBy.interaction != null && madeBy.interaction.presses(Action.SHOW_BOARD);
    }

    /** Whether a deferred answer made it, and nothing has followed. */
    boolean isThinking() {
        return !deleted && versions.size() == 1 && body().parts().isEmpty();
    }

    @Override
    public String toString() {
        return "message " + id + " in " + channel + ": " + text().replace('\n', ' ');
    }
}
