package tictactoe.discord.command;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import tictactoe.discord.reply.Exchange;
import tictactoe.discord.reply.Painter;
import tictactoe.discord.view.ButtonId;
import tictactoe.discord.view.ButtonId.Action;
import tictactoe.discord.view.Card;
import tictactoe.discord.view.Look;
import tictactoe.discord.view.Looks;
import tictactoe.discord.view.ReplayView;
import tictactoe.engine.Decision;
import tictactoe.service.Coach;
import tictactoe.text.Narrator;

/** Hint and Review, which answer in private. */
public record CoachButtons(CurrentMessage current, Coach coach, Painter painter, Looks looks) {
    public Map<Action, Click> clicks() {
        return Map.of(
                Action.HINT, current.only(this::hint),
                Action.REVIEW, (exchange, id) -> review(exchange, id, exchange::tellWhenReady),
                Action.REVIEW_STEP, (exchange, id) -> review(exchange, id, exchange::rewriteWhenReady));
    }

    private void hint(Exchange exchange, ButtonId id) {
        coach.hint(exchange.request(), id.subject())
                .either(
                        hint -> hint.advice()
                                .ifPresentOrElse(
                                        advice -> advise(exchange, hint, advice),
                                        () -> painter.update(exchange, hint.table())),
                        exchange::refuse);
    }

    private void advise(Exchange exchange, Coach.Hint hint, CompletableFuture<Decision> advice) {
        Narrator narrator = new Narrator(exchange.words(), hint.table().stage().variant());
        exchange.tellWhenReady(advice.thenApply(decision -> Card.of(narrator.hint(decision))));
        if (hint.changed()) {
            painter.repaint(hint.table());
        }
    }

    private void review(Exchange exchange, ButtonId id, Consumer<CompletableFuture<Card>> show) {
        Look look =
                new Look(exchange.words(), looks.of(exchange.request().venue()).symbols());
        coach.review(exchange.request(), id.subject())
                .either(
                        found -> show.accept(found.review()
                                .thenApply(review -> ReplayView.of(id.subject(), found.game(), review, look)
                                        .at(id.argument()))),
                        exchange::refuse);
    }
}
