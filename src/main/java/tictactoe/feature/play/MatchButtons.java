package tictactoe.feature.play;

import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import tictactoe.api.Services;
import tictactoe.common.Named;
import tictactoe.common.Refusal;
import tictactoe.common.Request;
import tictactoe.common.Result;
import tictactoe.feature.coach.CoachAction;
import tictactoe.game.GameRefusal;
import tictactoe.game.Match;
import tictactoe.match.BoardAction;
import tictactoe.match.Boards;
import tictactoe.match.MatchView;
import tictactoe.match.Occupied;
import tictactoe.platform.discord.ButtonHandler;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.PendingInteraction;
import tictactoe.platform.discord.RefusalView;

/** The buttons that change a match: those on its own message, and those of the private offer to return to it. */
public record MatchButtons(Services services, Boards boards, Clock clock) {
    /** After this long a challenger has probably looked away, and an edit would not call them back. */
    private static final Duration LOOKED_AWAY = Duration.ofSeconds(30);

    public Map<Named, ButtonHandler> clicks() {
        Lobby lobby = services.lobby();
        Play play = services.play();
        Map<Named, ButtonHandler> clicks = new HashMap<>();
        clicks.put(
                BoardAction.CELL,
                repainting((request, id) -> play.move(request, id.subject(), id.turn(), id.argument())));
        clicks.put(
                BoardAction.CHOOSE_BOARD, repainting((request, id) -> play.browse(request, id.subject(), id.turn())));
        clicks.put(BoardAction.BACK, repainting((request, id) -> play.browse(request, id.subject(), id.turn())));
        clicks.put(
                CoachAction.UNDO, repainting((request, id) -> services.coach().undo(request, id.subject(), id.turn())));
        clicks.put(BoardAction.ABORT, repainting((request, id) -> play.leave(request, id.subject(), false)));
        clicks.put(
                BoardAction.RESIGN,
                askingIfRated(
                        repainting((request, id) -> play.leave(request, id.subject(), true)),
                        PendingInteraction::replyEphemeral));
        clicks.put(BoardAction.ACCEPT, repainting((request, id) -> lobby.accept(request, id.subject())));
        clicks.put(BoardAction.DECLINE, repainting((request, id) -> lobby.decline(request, id.subject())));
        clicks.put(BoardAction.WITHDRAW, repainting((request, id) -> lobby.withdraw(request, id.subject())));
        clicks.put(PlayAction.REMATCH, boards.onCurrentMessage(this::rematch));
        clicks.put(BoardAction.SHOW_BOARD, this::showBoard);
        clicks.put(BoardAction.OFFERED_WITHDRAW, leaving((request, id) -> lobby.withdraw(request, id.subject())));
        clicks.put(BoardAction.OFFERED_ABORT, leaving((request, id) -> play.leave(request, id.subject(), false)));
        ButtonHandler resign = leaving((request, id) -> play.leave(request, id.subject(), true));
        clicks.put(BoardAction.OFFERED_RESIGN, askingIfRated(resign, PendingInteraction::rewrite));
        clicks.put(PlayAction.CONFIRM_RESIGN, resign);
        clicks.put(PlayAction.HARDER, this::nextLevel);
        clicks.put(PlayAction.EASIER, this::nextLevel);
        return clicks;
    }

    private ButtonHandler repainting(BiFunction<Request, ButtonId, Result<Match>> change) {
        return boards.onCurrentMessage((interaction, id) -> {
            Optional<Match> before =
                    services.matches().find(interaction.request().channel(), id.subject());
            Optional<Refusal> tooLate = before.flatMap(
                    match -> tooLate(match, id, interaction.request().member()));
            change.apply(interaction.request(), id)
                    .either(
                            match -> {
                                boards.answer(interaction, match, chosenBoard(match, id));
                                tooLate.ifPresent(interaction::explain);
                                before.ifPresent(old -> callSenderBack(interaction, old, match));
                            },
                            interaction::refuse);
        });
    }

    /** A repaint alone would leave the member wondering why nothing happened. */
    private Optional<Refusal> tooLate(Match before, ButtonId id, long member) {
        if (id.is(BoardAction.ACCEPT) && before.game().isPresent() && !before.seats(member)) {
            return Optional.of(PlayRefusal.SEAT_TAKEN);
        }
        return services.matches().isOver(before) ? Optional.of(GameRefusal.ALREADY_OVER) : Optional.empty();
    }

    private static Optional<Integer> chosenBoard(Match match, ButtonId id) {
        return match.game()
                .filter(game -> id.is(BoardAction.CHOOSE_BOARD) && game.turn() == id.turn())
                .map(game -> id.argument());
    }

    private void callSenderBack(PendingInteraction interaction, Match before, Match after) {
        before.challenge()
                .filter(challenge -> after.seats(interaction.request().member()))
                .filter(challenge -> clock.instant().isAfter(before.openedAt().plus(LOOKED_AWAY)))
                .ifPresent(challenge -> interaction.followUp(MatchView.accepted(
                        challenge.sender(),
                        interaction.request().member(),
                        boards.themes().of(after.venue()))));
    }

    private void rematch(PendingInteraction interaction, ButtonId id) {
        services.nextGames()
                .rematch(interaction.startRequest(), id.subject())
                .either(
                        match -> {
                            if (match.id() == id.subject()) {
                                boards.answer(interaction, match, Optional.empty());
                            } else {
                                boards.post(interaction, match, List.of());
                            }
                        },
                        refusal -> {
                            interaction.refuse(refusal);
                            if (refusal == GameRefusal.REMATCH_STARTED || refusal == GameRefusal.REMATCH_ASKED) {
                                // Whoever presses it again has not seen the last press.
                                services.matches()
                                        .find(interaction.request().channel(), id.subject())
                                        .ifPresent(boards::changed);
                            }
                        });
    }

    private void nextLevel(PendingInteraction interaction, ButtonId id) {
        services.nextGames()
                .atNextLevel(interaction.startRequest(), id.subject())
                .either(match -> boards.post(interaction, match, List.of()), interaction::refuse);
    }

    /** One slip of a finger should not cost a rating. */
    private ButtonHandler askingIfRated(ButtonHandler resign, BiConsumer<PendingInteraction, MessageBody> ask) {
        return (interaction, id) -> services.matches()
                .find(interaction.request().channel(), id.subject())
                .filter(match -> match.seats(interaction.request().member())
                        && !services.matches().isOver(match)
                        && services.lobby().isRated(match))
                .ifPresentOrElse(
                        match -> ask.accept(interaction, MatchView.confirmResignation(match.id(), interaction.words())),
                        () -> resign.run(interaction, id));
    }

    private void showBoard(PendingInteraction interaction, ButtonId id) {
        services.lobby()
                .revisit(interaction.request(), id.subject())
                .either(
                        match -> interaction.unlessDoubleClick(() -> boards.post(interaction, match, List.of())),
                        interaction::refuse);
    }

    /** A match that is still live means that leaving has come to mean more than its label said, so it is offered again. */
    private static ButtonHandler leaving(BiFunction<Request, ButtonId, Result<Match>> leave) {
        return (interaction, id) -> leave.apply(interaction.request(), id)
                .either(
                        match -> interaction.rewrite(
                                match.isLive()
                                        ? RefusalView.of(new Occupied(match), interaction.words())
                                        : MessageBody.of(interaction.words().say("offer.left"))),
                        interaction::refuse);
    }
}
