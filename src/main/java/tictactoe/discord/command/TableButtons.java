package tictactoe.discord.command;

import java.time.Clock;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import tictactoe.discord.reply.Exchange;
import tictactoe.discord.reply.Painter;
import tictactoe.discord.view.ButtonId;
import tictactoe.discord.view.ButtonId.Action;
import tictactoe.discord.view.Card;
import tictactoe.discord.view.Looks;
import tictactoe.discord.view.Markup;
import tictactoe.discord.view.RefusalView;
import tictactoe.game.Challenge;
import tictactoe.game.Refusal;
import tictactoe.game.Result;
import tictactoe.game.Table;
import tictactoe.service.Coach;
import tictactoe.service.Lobby;
import tictactoe.service.Play;
import tictactoe.service.Request;
import tictactoe.service.Tables;

/** The buttons that change a table: those on its own message, and those of the private offer to return to it. */
public record TableButtons(
        CurrentMessage current,
        Tables tables,
        Lobby lobby,
        Play play,
        Coach coach,
        Painter painter,
        Looks looks,
        Clock clock) {
    /** After this long a challenger has probably looked away, and an edit would not call them back. */
    private static final Duration LOOKED_AWAY = Duration.ofSeconds(30);

    public Map<Action, Click> clicks() {
        Map<Action, Click> clicks = new EnumMap<>(Action.class);
        clicks.put(
                Action.CELL, repainting((request, id) -> play.move(request, id.subject(), id.turn(), id.argument())));
        clicks.put(Action.CHOOSE_BOARD, current.only(this::chooseBoard));
        clicks.put(Action.BACK, repainting((request, id) -> play.browse(request, id.subject(), id.turn())));
        clicks.put(Action.UNDO, repainting((request, id) -> coach.undo(request, id.subject(), id.turn())));
        clicks.put(Action.ABORT, repainting((request, id) -> play.leave(request, id.subject(), false)));
        clicks.put(Action.RESIGN, repainting((request, id) -> play.leave(request, id.subject(), true)));
        clicks.put(Action.ACCEPT, current.only(this::accept));
        clicks.put(Action.DECLINE, repainting((request, id) -> lobby.decline(request, id.subject())));
        clicks.put(Action.WITHDRAW, repainting((request, id) -> lobby.withdraw(request, id.subject())));
        clicks.put(Action.REMATCH, current.only(this::rematch));
        clicks.put(Action.SHOW_BOARD, this::showBoard);
        clicks.put(Action.OFFERED_WITHDRAW, leaving((request, id) -> lobby.withdraw(request, id.subject())));
        clicks.put(Action.OFFERED_ABORT, leaving((request, id) -> play.leave(request, id.subject(), false)));
        clicks.put(Action.OFFERED_RESIGN, leaving((request, id) -> play.leave(request, id.subject(), true)));
        return clicks;
    }

    private Click repainting(BiFunction<Request, ButtonId, Result<Table>> change) {
        return current.only((exchange, id) -> change.apply(exchange.request(), id)
                .either(table -> painter.update(exchange, table), exchange::refuse));
    }

    private void chooseBoard(Exchange exchange, ButtonId id) {
        play.browse(exchange.request(), id.subject(), id.turn())
                .either(
                        table -> painter.update(
                                exchange,
                                table,
                                table.game()
                                        .filter(game -> game.turn() == id.turn())
                                        .map(game -> id.argument())),
                        exchange::refuse);
    }

    private void accept(Exchange exchange, ButtonId id) {
        Request request = exchange.request();
        Optional<Challenge> old = tables.find(request.channel(), id.subject())
                .filter(table -> clock.instant().isAfter(table.openedAt().plus(LOOKED_AWAY)))
                .flatMap(Table::challenge);
        lobby.accept(request, id.subject())
                .either(
                        table -> {
                            painter.update(exchange, table);
                            old.filter(challenge -> table.isLive())
                                    .ifPresent(challenge -> callBack(exchange, table, challenge.sender()));
                        },
                        exchange::refuse);
    }

    private void callBack(Exchange exchange, Table table, long sender) {
        Map<String, String> names = Map.of(
                "sender", Markup.member(sender),
                "member", Markup.member(exchange.request().member()));
        exchange.followUp(Card.of(looks.of(table.venue()).words().say("challenge.accepted", names)), List.of(sender));
    }

    private void rematch(Exchange exchange, ButtonId id) {
        lobby.rematch(exchange.request(), id.subject())
                .either(
                        table -> {
                            if (table.id() == id.subject()) {
                                painter.update(exchange, table);
                            } else {
                                painter.post(exchange, table, List.of());
                                tables.find(table.channel(), id.subject()).ifPresent(painter::repaint);
                            }
                        },
                        exchange::refuse);
    }

    private void showBoard(Exchange exchange, ButtonId id) {
        lobby.revisit(exchange.request(), id.subject())
                .either(table -> painter.post(exchange, table, List.of()), exchange::refuse);
    }

    private Click leaving(BiFunction<Request, ButtonId, Result<Table>> leave) {
        return (exchange, id) -> leave.apply(exchange.request(), id)
                .either(
                        table -> {
                            // Still live means that leaving has come to mean more than its label said, so the offer is
                            // made again.
                            exchange.rewrite(
                                    table.isLive()
                                            ? RefusalView.of(new Refusal.Occupied(table), exchange.words())
                                            : Card.of(exchange.words().say("offer.left")));
                            painter.repaint(table);
                        },
                        exchange::refuse);
    }
}
