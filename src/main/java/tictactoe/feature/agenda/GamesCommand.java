package tictactoe.feature.agenda;

import java.util.Map;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import tictactoe.common.Named;
import tictactoe.common.Request;
import tictactoe.platform.discord.ButtonHandler;
import tictactoe.platform.discord.Command;
import tictactoe.platform.discord.Definitions;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.Options;
import tictactoe.platform.discord.PendingInteraction;

/** {@code /games}, and the panel's button for it. */
record GamesCommand(Agenda agenda) implements Command {
    static final String NAME = "games";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public CommandData definition(Definitions definitions) {
        return definitions.slash(NAME);
    }

    @Override
    public Map<Named, ButtonHandler> clicks() {
        return Map.of(
                AgendaAction.MY_GAMES, (interaction, id) -> interaction.replyEphemeral(page(interaction, 0)),
                AgendaAction.GAMES_PAGE, (interaction, id) -> interaction.rewrite(page(interaction, id.subject())));
    }

    @Override
    public void run(PendingInteraction interaction, Options options) {
        interaction.replyEphemeral(page(interaction, 0));
    }

    private MessageBody page(PendingInteraction interaction, long number) {
        Request request = interaction.request();
        return new AgendaView(request.venue(), interaction.words())
                .of(agenda.page(request.member(), request.guild(), number));
    }
}
