package tictactoe.standin;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;

/** A command being typed. Like Discord's client, it takes only the options and choices that the bot registered. */
public final class SlashCommand {

    private final Member member;
    private final Channel channel;
    private final List<String> path;
    private final DataObject declared;
    private final DataArray options = DataArray.empty();
    private final Resolved resolved;

    SlashCommand(Member member, Channel channel, String path) {
        this.member = member;
        this.channel = channel;
        this.path = List.of(path.split(" ", 2));
        this.resolved = new Resolved(channel);
        var command = member.discord().commands().named(this.path.get(0));
        this.declared = this.path.size() == 1 ? command : optionOf(command, this.path.get(1));
    }

    /** The value is a string, number, boolean, member, channel or role. */
    public SlashCommand with(String name, Object value) {
        var option = optionOf(declared, name);
        var choices = Json.objects(option, "choices").stream()
                .map(choice -> choice.getString("value"))
                .toList();
        if (!choices.isEmpty()) {
            assertThat(choices).as("the choices for " + name).contains(value.toString());
        }
        options.add(DataObject.empty()
                .put("name", name)
                .put("type", option.getInt("type"))
                .put("value", resolved.add(value)));
        return this;
    }

    public Answer send() {
        return member.discord().await(sendAsync());
    }

    public CompletableFuture<Answer> sendAsync() {
        var discord = member.discord();
        var data = discord.commands()
                .invocationOf(path.get(0))
                .put("options", nestedOptions())
                .put("resolved", resolved.toJson());
        return discord.interactions().send(member, channel, Optional.empty(), data);
    }

    private DataArray nestedOptions() {
        if (path.size() == 1) {
            return options;
        }
        return DataArray.empty()
                .add(DataObject.empty()
                        .put("name", path.get(1))
                        .put("type", Commands.SUBCOMMAND)
                        .put("options", options));
    }

    private static DataObject optionOf(DataObject command, String name) {
        return Json.objects(command, "options").stream()
                .filter(option -> option.getString("name").equals(name))
                .findFirst()
                .orElseThrow(() -> new AssertionError(command.getString("name") + " has no option " + name));
    }
}
