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
import tictactoe.discord.dispatch.PendingInteraction;
import tictactoe.discord.dispatch.Themes;
import tictactoe.discord.reply.Callback.Posted;
import tictactoe.discord.view.MatchView;
import tictactoe.discord.view.MessageBody;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.runtime.Lanes;
import tictactoe.service.play.Matches;

/** Keeps each match's message true to the match. A paint that fails is tried once more, by another route. */
// The callbacks run when Discord answers, and Calls has logged any failure by then.
@SuppressWarnings("FutureReturnValueIgnored")
public final class Painter {
    /** How long a click's answer waits for an earlier paint of its board, which might otherwise land on top of it. */
    private static final int PATIENCE_MILLIS = 300;

    private final Easel easel =
            new Easel(CompletableFuture.delayedExecutor(PATIENCE_MILLIS, TimeUnit.MILLISECONDS, Runnable::run));
    private final Editor editor;
    private final Themes themes;
    private final Matches matches;
    private final Lanes lanes;
    private final Postponed postponed;

    public Painter(Editor editor, Themes themes, Matches matches, Lanes lanes, Clock clock) {
        this.postponed = new Postponed(clock);
        this.editor = editor;
        this.themes = themes;
        this.matches = matches;
        this.lanes = lanes;
    }

    /** Answers with a new message for the match, and closes its old one if it had any. */
    public void post(PendingInteraction interaction, Match match, List<Long> pinged) {
        easel.begin(match);
        withAcceptableMarks(match, () -> interaction.post(body(match), pinged))
                .thenApply(posted -> {
                    editor.remember(posted.message(), interaction.token());
                    return posted;
                })
                .exceptionallyCompose(failure -> postAnotherWay(interaction, match, pinged, failure)
                        .thenApply(message -> new Posted(message, false)))
                .whenComplete((posted, failure) -> {
                    if (posted == null) {
                        neverShown(match);
                    } else if (posted.hidden()
                            && match.game().flatMap(game -> game.seats().bot()).isEmpty()) {
                        editor.byToken(interaction.token(), () -> MatchView.hidden(interaction.words()));
                        neverShown(match);
                    } else {
                        shown(match, posted.message());
                    }
                });
    }

    /** Answers a click on the match's own message by repainting it. */
    public void update(PendingInteraction interaction, Match match) {
        update(interaction, match, Optional.empty());
    }

    public void update(PendingInteraction interaction, Match match, Optional<Integer> chosenBoard) {
        CompletableFuture<Boolean> turn = easel.turn(match);
        CompletableFuture<Boolean> painted = withAcceptableMarks(
                match, () -> interaction.update(MatchView.of(match, themes.of(match.venue()), chosenBoard), turn));
        turn.thenCompose(go -> painted).whenComplete((landed, failure) -> {
            if (failure == null) {
                editor.remember(interaction.clickedMessage(), interaction.token());
            }
            if (needsNoMorePaint(failure)) {
                matches.unseen().shown(match);
            } else {
                matches.unseen().doubt(match);
            }
            finish(match, !needsNoMorePaint(failure));
        });
    }

    /** Repaints a match that changed with no click on its message to answer. */
    public void repaint(Match match) {
        if (easel.tryBegin(match)) {
            edit(match, true);
        }
    }

    /** Makes the edits that Discord put off, for the last time. */
    public void retryPostponed() {
        for (Match old : postponed.takeDue()) {
            lanes.run(
                    old.channel(),
                    () -> matches.find(old.channel(), old.id())
                            .filter(easel::tryBegin)
                            .ifPresent(match -> edit(match, false)));
        }
    }

    /** Gives the paints in flight a second to land. */
    public void awaitIdle() {
        easel.awaitIdle(Duration.ofSeconds(1));
    }

    private CompletableFuture<Long> postAnotherWay(
            PendingInteraction interaction, Match match, List<Long> pinged, Throwable failure) {
        // "Already acknowledged" means that the reply had landed, and only JDA's retry of it was refused.
        return Calls.errorOf(failure) == ErrorResponse.INTERACTION_ALREADY_ACKNOWLEDGED
                ? editor.byToken(interaction.token(), () -> body(match))
                : editor.post(match, () -> body(match), pinged);
    }

    private void shown(Match match, long message) {
        matches.unseen().shown(match);
        lanes.run(match.channel(), () -> attach(match, message));
        if (match.message() != Match.UNSHOWN) {
            editor.edit(match, () -> MatchView.moved(themes.of(match.venue())));
        }
        finish(match.shownIn(message), false);
    }

    /** A move made before the match knew its message had nowhere to be painted, so it is painted now. */
    private void attach(Match posted, long message) {
        matches.attach(posted.channel(), posted.id(), message);
        matches.find(posted.channel(), posted.id())
                .filter(match -> match.version() > posted.version())
                .ifPresent(this::repaint);
    }

    /** A new match that its players cannot see must not hold their seats. */
    private void neverShown(Match match) {
        if (match.message() == Match.UNSHOWN) {
            lanes.run(match.channel(), () -> matches.cancelIfUnshown(match.channel(), match.id()));
        }
        finish(match, false);
    }

    private void edit(Match match, boolean mayPostpone) {
        if (match.message() == Match.UNSHOWN) {
            finish(match, false);
            return;
        }
        withAcceptableMarks(match, () -> editor.edit(match, () -> body(easel.newest(match))))
                .whenComplete((message, failure) -> {
                    if (needsNoMorePaint(failure)) {
                        matches.unseen().shown(match);
                    } else if (Calls.errorOf(failure) == ErrorResponse.UNKNOWN_CHANNEL) {
                        lanes.run(match.channel(), () -> matches.cancelAll(match.channel()));
                    } else if (mayPostpone && Calls.errorOf(failure) == ErrorResponse.MAX_OLD_MESSAGE_EDITS) {
                        postponed.add(match);
                    }
                    finish(match, false);
                });
    }

    /** A guild's marks are the only part of a board that the bot did not write, so a refused board goes without. */
    private <T> CompletableFuture<T> withAcceptableMarks(Match match, Supplier<CompletableFuture<T>> paint) {
        return CompletableFuture.completedFuture(paint)
                .thenCompose(Supplier::get)
                .exceptionallyCompose(failure -> Calls.isContentRefused(failure) && themes.dropMarks(match.venue())
                        ? paint.get()
                        : CompletableFuture.failedFuture(failure));
    }

    /** The paint landed, or its message is gone and only Show board can bring it back. */
    private static boolean needsNoMorePaint(@Nullable Throwable failure) {
        return failure == null || Calls.errorOf(failure) == ErrorResponse.UNKNOWN_MESSAGE;
    }

    private void finish(Match painted, boolean again) {
        easel.finish(painted, again).ifPresent(newest -> {
            if (!newest.game().map(Game::turn).equals(painted.game().map(Game::turn))) {
                // An earlier turn may have landed on top of this one.
                matches.unseen().doubt(newest);
            }
            edit(newest, true);
        });
    }

    private MessageBody body(Match match) {
        return MatchView.of(match, themes.of(match.venue()), Optional.empty());
    }
}
