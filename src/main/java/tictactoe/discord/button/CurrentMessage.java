package tictactoe.discord.button;

import tictactoe.discord.dispatch.Themes;
import tictactoe.discord.view.MatchView;
import tictactoe.service.Request;
import tictactoe.service.play.Matches;

/** A match has one message. A click on an older one closes it, and a click on a newer one makes it known. */
public record CurrentMessage(Matches matches, Themes themes) {
    ButtonHandler only(ButtonHandler click) {
        return (interaction, id) -> {
            Request request = interaction.request();
            if (matches.attach(request.channel(), id.subject(), interaction.clickedMessage())) {
                click.run(interaction, id);
            } else {
                interaction.rewrite(MatchView.moved(themes.of(request.venue())));
            }
        };
    }
}
