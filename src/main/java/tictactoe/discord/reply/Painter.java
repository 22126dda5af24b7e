package tictactoe.discord.reply;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import net.dv8tion.jda.api.interactions.InteractionHook;
import net.dv8tion.jda.api.requests.ErrorResponse;
import tictactoe.discord.view.Card;
import tictactoe.discord.view.Looks;
import tictactoe.discord.view.TableView;
import tictactoe.game.Table;
import tictactoe.service.Lanes;
import tictactoe.service.Tables;

/** Keeps each table's message true to the table. A paint that fails is tried once more, by another route. */
// The callbacks run when Discord answers, and Calls has logged any failure by then.
@SuppressWarnings("FutureReturnValueIgnored")
public final class Painter {
    private final Easel easel = new Easel();
    private final Editor editor;
    private final Looks looks;
    private final Tables tables;
    private final Lanes lanes;

    public Painter(Editor editor, Looks looks, Tables tables, Lanes lanes) {
        this.editor = editor;
        this.looks = looks;
        this.tables = tables;
        this.lanes = lanes;
    }

    /** Answers with a new message for the table, and closes its old one if it had any. */
    public void post(Exchange exchange, Table table, List<Long> pinged) {
        begin(table, card(table))
                .thenCompose(card -> exchange.post(card, pinged))
                .thenCompose(hook -> messageOf(hook, exchange, table))
                .exceptionallyCompose(
                        failure -> Calls.errorOf(failure) == ErrorResponse.INTERACTION_ALREADY_ACKNOWLEDGED
                                // The reply had landed, and only JDA's retry of it was refused.
                                ? editor.byToken(exchange.token(), () -> card(table))
                                : editor.post(table, () -> card(table), pinged))
                .whenComplete((message, failure) -> {
                    if (message != null) {
                        posted(table, message);
                    } else {
                        neverShown(table);
                    }
                });
    }

    /** Answers a click on the table's own message by repainting it. */
    public void update(Exchange exchange, Table table) {
        update(exchange, table, Optional.empty());
    }

    public void update(Exchange exchange, Table table, Optional<Integer> chosenBoard) {
        begin(table, TableView.of(table, looks.of(table.venue()), chosenBoard))
                .thenCompose(exchange::update)
                .whenComplete((hook, failure) -> {
                    if (failure == null) {
                        editor.remember(exchange.clickedMessage(), exchange.token());
                    }
                    finish(table, failure != null && Calls.errorOf(failure) != ErrorResponse.UNKNOWN_MESSAGE);
                });
    }

    /** Repaints a table that changed with no click on its message to answer. */
    public void repaint(Table table) {
        if (easel.tryBegin(table)) {
            edit(table);
        }
    }

    /** Gives the paints in flight a second to land. */
    public void awaitIdle() {
        easel.awaitIdle(Duration.ofSeconds(1));
    }

    /** From here on a failure is a failed future, so that the paint is sure to finish. */
    private CompletableFuture<Card> begin(Table table, Card card) {
        easel.begin(table);
        return CompletableFuture.completedFuture(card);
    }

    private CompletableFuture<Long> messageOf(InteractionHook hook, Exchange exchange, Table table) {
        CompletableFuture<Long> message = hook.hasCallbackResponse()
                ? CompletableFuture.completedFuture(
                        Objects.requireNonNull(hook.getCallbackResponse().getMessage())
                                .getIdLong())
                : editor.byToken(exchange.token(), () -> card(table));
        return message.thenApply(id -> {
            editor.remember(id, exchange.token());
            return id;
        });
    }

    private void posted(Table table, long message) {
        lanes.run(table.channel(), () -> attach(table, message));
        if (table.message() != Table.UNSHOWN) {
            editor.edit(table, () -> TableView.moved(looks.of(table.venue())));
        }
        finish(table.shownIn(message), false);
    }

    /** A move made before the table knew its message had nowhere to be painted, so it is painted now. */
    private void attach(Table posted, long message) {
        tables.attach(posted.channel(), posted.id(), message);
        tables.find(posted.channel(), posted.id())
                .filter(table -> table.version() > posted.version())
                .ifPresent(this::repaint);
    }

    /** Nobody can see a new table whose post failed, so it must not hold its player's seat. */
    private void neverShown(Table table) {
        if (table.message() == Table.UNSHOWN) {
            lanes.run(table.channel(), () -> tables.cancelIfUnshown(table.channel(), table.id()));
        }
        finish(table, false);
    }

    private void edit(Table table) {
        if (table.message() == Table.UNSHOWN) {
            finish(table, false);
            return;
        }
        editor.edit(table, () -> card(easel.newest(table))).whenComplete((message, failure) -> {
            if (failure != null && Calls.errorOf(failure) == ErrorResponse.UNKNOWN_CHANNEL) {
                lanes.run(table.channel(), () -> tables.cancelAll(table.channel()));
            }
            finish(table, false);
        });
    }

    private void finish(Table painted, boolean again) {
        easel.finish(painted, again).ifPresent(this::edit);
    }

    private Card card(Table table) {
        return TableView.of(table, looks.of(table.venue()), Optional.empty());
    }
}
