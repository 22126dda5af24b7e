package tictactoe.discord.command;

import tictactoe.discord.view.Looks;
import tictactoe.discord.view.TableView;
import tictactoe.service.Request;
import tictactoe.service.Tables;

/** A table has one message. A click on an older one closes it, and a click on a newer one makes it known. */
public record CurrentMessage(Tables tables, Looks looks) {
    Click only(Click click) {
        return (exchange, id) -> {
            Request request = exchange.request();
            if (tables.attach(request.channel(), id.subject(), exchange.clickedMessage())) {
                click.run(exchange, id);
            } else {
                exchange.rewrite(TableView.moved(looks.of(request.venue())));
            }
        };
    }
}
