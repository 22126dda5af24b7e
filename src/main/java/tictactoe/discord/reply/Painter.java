package tictactoe.discord.reply;

import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import net.dv8tion.jda.api.requests.ErrorResponse;
import org.jspecify.annotations.Nullable;
import tictactoe.discord.reply.Callback.Posted;
import tictactoe.discord.view.Card;
import tictactoe.discord.view.Looks;
import tictactoe.discord.view.TableView;
import tictactoe.game.Game;
import tictactoe.game.Table;
import tictactoe.service.Lanes;
import tictactoe.service.Tables;

/** Keeps each table's message true to the table. A paint that fails is tried once more, by another route. */
// The callbacks run when Discord answers, and Calls has logged any failure by then.
@SuppressWarnings("FutureReturnValueIgnored")
public final class Painter {
    /** How long a click's answer waits for an earlier paint of its board, which might otherwise land on top of it. */
    private static final int PATIENCE_MILLIS = 300;

    private final Easel easel =
            new Easel(CompletableFuture.delayedExecutor(PATIENCE_MILLIS, TimeUnit.MILLISECONDS, Runnable::run));
    private final Editor editor;
    private final Looks looks;
    private final Tables tables;
    private final Lanes lanes;
    private final Postponed postponed;

    public Painter(Editor editor, Looks looks, Tables tables, Lanes lanes, Clock clock) {
        this.postponed = new Postponed(clock);
        this.editor = editor;
        this.looks = looks;
        this.tables = tables;
        this.lanes = lanes;
    }

    /** Answers with a new message for the table, and closes its old one if it had any. */
    public void post(Exchange exchange, Table table, List<Long> pinged) {
        easel.begin(table);
        withAcceptableMarks(table, () -> exchange.post(card(table), pinged))
                .thenApply(posted -> {
                    editor.remember(posted.message(), exchange.token());
                    return posted;
                })
                .exceptionallyCompose(failure -> postAnotherWay(exchange, table, pinged, failure)
                        .thenApply(message -> new Posted(message, false)))
                .whenComplete((posted, failure) -> {
                    if (posted == null) {
                        neverShown(table);
                    } else if (posted.hidden()
                            && table.game().flatMap(game -> game.seats().bot()).isEmpty()) {
                        editor.byToken(exchange.token(), () -> TableView.hidden(exchange.words()));
                        neverShown(table);
                    } else {
                        shown(table, posted.message());
                    }
                });
    }

    /** Answers a click on the table's own message by repainting it. */
    public void update(Exchange exchange, Table table) {
        update(exchange, table, Optional.empty());
    }

    public void update(Exchange exchange, Table table, Optional<Integer> chosenBoard) {
        CompletableFuture<Boolean> turn = easel.turn(table);
        CompletableFuture<Boolean> painted = withAcceptableMarks(
                table, () -> exchange.update(TableView.of(table, looks.of(table.venue()), chosenBoard), turn));
        turn.thenCompose(go -> painted).whenComplete((landed, failure) -> {
            if (failure == null) {
                editor.remember(exchange.clickedMessage(), exchange.token());
            }
            if (needsNoMorePaint(failure)) {
                tables.unseen().shown(table);
            } else {
                tables.unseen().doubt(table);
            }
            finish(table, !needsNoMorePaint(failure));
        });
    }

    /** Repaints a table that changed with no click on its message to answer. */
    public void repaint(Table table) {
        if (easel.tryBegin(table)) {
            edit(table, true);
        }
    }

    /** Makes the edits that Discord put off, for the last time. */
    public void retryPostponed() {
        for (Table old : postponed.takeDue()) {
            lanes.run(
                    old.channel(),
                    () -> tables.find(old.channel(), old.id())
                            .filter(easel::tryBegin)
                            .ifPresent(table -> edit(table, false)));
        }
    }

    /** Gives the paints in flight a second to land. */
    public void awaitIdle() {
        easel.awaitIdle(Duration.ofSeconds(1));
    }

    private CompletableFuture<Long> postAnotherWay(
            Exchange exchange, Table table, List<Long> pinged, Throwable failure) {
        // "Already acknowledged" means that the reply had landed, and only JDA's retry of it was refused.
        return Calls.errorOf(failure) == ErrorResponse.INTERACTION_ALREADY_ACKNOWLEDGED
                ? editor.byToken(exchange.token(), () -> card(table))
                : editor.post(table, () -> card(table), pinged);
    }

    private void shown(Table table, long message) {
        tables.unseen().shown(table);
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

    /** A new table that its players cannot see must not hold their seats. */
    private void neverShown(Table table) {
        if (table.message() == Table.UNSHOWN) {
            lanes.run(table.channel(), () -> tables.cancelIfUnshown(table.channel(), table.id()));
        }
        finish(table, false);
    }

    private void edit(Table table, boolean mayPostpone) {
        if (table.message() == Table.UNSHOWN) {
            finish(table, false);
            return;
        }
        withAcceptableMarks(table, () -> editor.edit(table, () -> card(easel.newest(table))))
                .whenComplete((message, failure) -> {
                    if (needsNoMorePaint(failure)) {
                        tables.unseen().shown(table);
                    } else if (Calls.errorOf(failure) == ErrorResponse.UNKNOWN_CHANNEL) {
                        lanes.run(table.channel(), () -> tables.cancelAll(table.channel()));
                    } else if (mayPostpone && Calls.errorOf(failure) == ErrorResponse.MAX_OLD_MESSAGE_EDITS) {
                        postponed.add(table);
                    }
                    finish(table, false);
                });
    }

    /** A server's marks are the only part of a board that the bot did not write, so a refused board goes without. */
    private <T> CompletableFuture<T> withAcceptableMarks(Table table, Supplier<CompletableFuture<T>> paint) {
        return CompletableFuture.completedFuture(paint)
                .thenCompose(Supplier::get)
                .exceptionallyCompose(failure -> Calls.isContentRefused(failure) && looks.dropMarks(table.venue())
                        ? paint.get()
                        : CompletableFuture.failedFuture(failure));
    }

    /** The paint landed, or its message is gone and only Show board can bring it back. */
    private static boolean needsNoMorePaint(@Nullable Throwable failure) {
        return failure == null || Calls.errorOf(failure) == ErrorResponse.UNKNOWN_MESSAGE;
    }

    private void finish(Table painted, boolean again) {
        easel.finish(painted, again).ifPresent(newest -> {
            if (!newest.game().map(Game::turn).equals(painted.game().map(Game::turn))) {
                // An earlier turn may have landed on top of this one.
                tables.unseen().doubt(newest);
            }
            edit(newest, true);
        });
    }

    private Card card(Table table) {
        return TableView.of(table, looks.of(table.venue()), Optional.empty());
    }
}
