package tictactoe.platform.gateway;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.User;
import net.dv8tion.jda.api.entities.channel.attribute.ICategorizableChannel;
import net.dv8tion.jda.api.events.GenericEvent;
import net.dv8tion.jda.api.events.interaction.command.GenericCommandInteractionEvent;
import net.dv8tion.jda.api.events.interaction.component.GenericComponentInteractionCreateEvent;
import net.dv8tion.jda.api.hooks.EventListener;
import net.dv8tion.jda.api.interactions.Interaction;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import net.dv8tion.jda.api.interactions.callbacks.IReplyCallback;
import net.dv8tion.jda.api.interactions.commands.Command;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.context.UserContextInteraction;
import net.dv8tion.jda.api.interactions.components.selections.EntitySelectInteraction;
import net.dv8tion.jda.api.interactions.components.selections.StringSelectInteraction;
import tictactoe.common.Request;
import tictactoe.common.Venue;
import tictactoe.platform.discord.Dispatcher;
import tictactoe.platform.discord.Incoming;
import tictactoe.platform.discord.Input;
import tictactoe.platform.discord.NamedUser;
import tictactoe.platform.discord.Options;

/**
 * Turns JDA's commands and clicks into plain values, for the dispatcher.
 *
 * @param alone whether nobody else will answer an unknown command or button
 */
record InteractionEvents(Dispatcher dispatcher, boolean alone) implements EventListener {
    @Override
    public void onEvent(GenericEvent event) {
        if (event instanceof GenericComponentInteractionCreateEvent click && owns(click)) {
            pass(click, inputOf(click));
        } else if (event instanceof GenericCommandInteractionEvent command && owns(command)) {
            pass(command, new Input.Typed(command.getName(), isMenu(command), optionsOf(command)));
        }
    }

    boolean owns(GenericEvent event) {
        if (event instanceof GenericComponentInteractionCreateEvent click) {
            return alone || dispatcher.knowsButton(click.getComponentId());
        }
        return event instanceof GenericCommandInteractionEvent command
                && (alone
                        || (command.getCommandType() != Command.Type.MESSAGE
                                && dispatcher.knows(new Dispatcher.Key(command.getName(), isMenu(command)))));
    }

    private static boolean isMenu(GenericCommandInteractionEvent command) {
        return command.getCommandType() == Command.Type.USER;
    }

    private <E extends GenericEvent & IReplyCallback> void pass(E event, Input input) {
        JdaInternals.release(event);
        GuildFacts facts = GuildFacts.of(event);
        dispatcher.accept(new Incoming(requestOf(event, facts), event.getToken(), facts.context(event), input));
    }

    private static Request requestOf(Interaction event, GuildFacts facts) {
        long channel = event.getChannelIdLong();
        Set<Long> channels = new HashSet<>(List.of(channel, facts.parent()));
        // The payload of a thread lacks its category, which a masked channel keeps.
        if (event.getJDA().getGuildChannelById(facts.parent()) instanceof ICategorizableChannel holder
                && holder.getParentCategoryIdLong() != 0) {
            channels.add(holder.getParentCategoryIdLong());
        }
        Set<Long> roles = new HashSet<>(facts.roles());
        Optional<Long> guild = Optional.ofNullable(event.getGuild()).map(Guild::getIdLong);
        // The role @everyone has the guild's id, and no member lists it.
        guild.ifPresent(roles::add);
        // The payload says that the app is installed even where it came with commands and no bot.
        boolean joined = event.isFromAttachedGuild() || event.getContext() == InteractionContextType.BOT_DM;
        Venue venue = new Venue(
                channel,
                guild.orElse(Venue.NO_GUILD),
                joined,
                event.getUserLocale().getLocale());
        return new Request(event.getIdLong(), event.getUser().getIdLong(), venue, channels, roles);
    }

    private static Input inputOf(GenericComponentInteractionCreateEvent click) {
        return new Input.Click(
                click.getComponentId(),
                click.getMessageIdLong(),
                click instanceof StringSelectInteraction menu
                        ? menu.getValues().stream().findFirst()
                        : Optional.empty(),
                click instanceof EntitySelectInteraction menu
                        ? menu.getMentions().getUsers().stream().findFirst().map(InteractionEvents::namedUser)
                        : Optional.empty());
    }

    private static Options optionsOf(GenericCommandInteractionEvent command) {
        Map<String, String> values = new HashMap<>();
        Map<String, NamedUser> users = new HashMap<>();
        for (OptionMapping option : command.getOptions()) {
            values.put(option.getName(), option.getAsString());
            if (option.getType() == OptionType.USER) {
                users.put(option.getName(), namedUser(option.getAsUser()));
            }
        }
        if (command instanceof UserContextInteraction menu) {
            users.put(Input.Typed.TARGET, namedUser(menu.getTarget()));
        }
        return new Options(Objects.requireNonNullElse(command.getSubcommandName(), ""), values, users);
    }

    private static NamedUser namedUser(User user) {
        return new NamedUser(
                user.getIdLong(), user.isBot(), user.equals(user.getJDA().getSelfUser()));
    }
}
