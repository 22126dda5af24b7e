package tictactoe.demo;

import java.net.HttpURLConnection;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import tictactoe.platform.discord.Courier;
import tictactoe.platform.discord.Dispatcher;
import tictactoe.platform.discord.Input;
import tictactoe.text.CommandNames;

/** What a visitor can do. Each command or click gives the id of the message that answered it. */
final class Actions {
    private final ChatLink link;
    private final Chat chat;
    private final Dispatcher dispatcher;
    private final List<CommandData> commands;
    private final Set<Cast> welcomed = EnumSet.noneOf(Cast.class);

    Actions(ChatLink link, Dispatcher dispatcher, List<CommandData> commands) {
        this.link = link;
        this.chat = link.transport();
        this.dispatcher = dispatcher;
        this.commands = commands;
    }

    CommandBox commandBox(Visitor visitor) {
        return new CommandBox(commands, visitor);
    }

    /**
     * The first visitor finds a game against the bot, in their own language and with its whole clock. So does Player 1, for
     * whom the address opens, if a tab left over from an earlier run came first.
     */
    synchronized void welcome(Visitor visitor) {
        if ((welcomed.isEmpty() || visitor.member() == Cast.PLAYER_1) && welcomed.add(visitor.member())) {
            submit(visitor, commandBox(visitor).read(CommandNames.MAIN));
        }
    }

    long type(Visitor visitor, String line) {
        return answerTo(submit(visitor, commandBox(visitor).read(line)));
    }

    long click(Visitor visitor, long message, String customId, Optional<String> value) {
        Input click = chat.find(visitor.member(), message)
                .flatMap(found -> found.payload().click(message, customId, value))
                .orElseThrow(() ->
                        new Rejection(HttpURLConnection.HTTP_CONFLICT, "That button or choice is no longer there."));
        return answerTo(submit(visitor, click));
    }

    long dismiss(Visitor visitor, long message) {
        if (!chat.dismiss(visitor.member(), message)) {
            throw new Rejection(HttpURLConnection.HTTP_CONFLICT, "You have no such private message.");
        }
        return message;
    }

    private Chat.Interaction submit(Visitor visitor, Input input) {
        Chat.Interaction interaction = chat.begin(visitor.member(), input);
        link.ping();
        dispatcher.accept(visitor.incoming(interaction.id(), input));
        return interaction;
    }

    private static long answerTo(Chat.Interaction interaction) {
        try {
            return interaction
                    .original()
                    .copy()
                    .orTimeout(Courier.ANSWER_LIFE.toMillis(), TimeUnit.MILLISECONDS)
                    .join();
        } catch (CompletionException late) {
            throw new Rejection(HttpURLConnection.HTTP_GATEWAY_TIMEOUT, "The bot did not answer within three seconds.");
        }
    }
}
