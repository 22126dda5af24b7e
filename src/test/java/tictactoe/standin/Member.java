package tictactoe.standin;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import net.dv8tion.jda.api.utils.data.DataObject;

/** Somebody on Discord, and what they can do to the bot. Each action waits for its answer, unless it says otherwise. */
public record Member(Discord discord, long id, String name, String locale, List<Guild.Role> roles, Standing standing) {
    public enum Standing {
        ORDINARY,
        /** Has Manage Server. */
        MANAGER,
        /** Is on no guild. */
        STRANGER,
        BOT
    }

    public Member speaking(String otherLocale) {
        return new Member(discord, id, name, otherLocale, roles, standing);
    }

    public Member withRoles(Guild.Role... otherRoles) {
        return new Member(discord, id, name, locale, List.of(otherRoles), standing);
    }

    public Member as(Standing otherStanding) {
        return new Member(discord, id, name, locale, roles, otherStanding);
    }

    public String mention() {
        return "<@" + id + ">";
    }

    /** Starts typing a slash command, such as {@code help} or {@code settings show}. */
    public SlashCommand command(Channel channel, String path) {
        return new SlashCommand(this, channel, path);
    }

    /** Picks a command from the menu on another member's name. */
    public Answer userMenu(Channel channel, String command, Member target) {
        var resolved = new Resolved(channel);
        resolved.add(target);
        var data = discord.commands()
                .invocationOf(command)
                .put("target_id", "" + target.id())
                .put("resolved", resolved.toJson());
        return discord.await(discord.interactions().send(this, channel, Optional.empty(), data));
    }

    public Answer press(Message message, String label) {
        return click(message, message.button(label));
    }

    /** Chooses a value, or a member, in whichever of the message's menus offers it. */
    public Answer pick(Message message, Object choice) {
        var value = new Resolved(message.channel()).add(choice);
        var menu = message.content().menus().stream()
                .filter(offered -> choice instanceof Member
                        ? offered.getInt("type") == Content.MEMBER_MENU
                        : Json.objects(offered, "options").stream()
                                .anyMatch(option -> option.getString("value").equals(value)))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No menu offers " + choice + " in:\n" + message));
        return pick(message, menu.getString("custom_id"), choice);
    }

    /** The menu need not be on the message, as when an older version of the bot made it. */
    public Answer pick(Message message, String menuId, Object choice) {
        var resolved = new Resolved(message.channel());
        var value = resolved.add(choice);
        var data = DataObject.empty()
                .put("component_type", choice instanceof Member ? Content.MEMBER_MENU : Content.TEXT_MENU)
                .put("id", 1)
                .put("custom_id", menuId)
                .put("values", List.of(value))
                .put("resolved", resolved.toJson());
        return discord.await(discord.interactions().send(this, message.channel(), Optional.of(message), data));
    }

    /** Cells count from 1. */
    public Answer play(Message message, int cell) {
        var button = message.cell(cell);
        assertThat(button.disabled())
                .as("cell %d is disabled in:%n%s", cell, message)
                .isFalse();
        return click(message, button);
    }

    /** The button need not be on the message any more, as on a slow phone. A deferred click is answered by its edit. */
    public Answer click(Message message, Button button) {
        int edits = message.edits();
        var answer = discord.await(clickAsync(message, button));
        if (answer.kind() == Answer.Kind.DEFERRED_EDIT) {
            Patience.eventually(() -> assertThat(message.edits()).isGreaterThan(edits));
        }
        return answer;
    }

    /** Cancel the result where the bot is right to leave the click unanswered. */
    public CompletableFuture<Answer> clickAsync(Message message, Button button) {
        var data = DataObject.empty().put("component_type", 2).put("id", 1).put("custom_id", button.id());
        return discord.interactions().send(this, message.channel(), Optional.of(message), data);
    }

    @Override
    public String toString() {
        return name;
    }
}
