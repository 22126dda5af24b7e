package tictactoe.discord.button;

import java.time.Clock;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import tictactoe.discord.dispatch.PendingInteraction;
import tictactoe.discord.dispatch.Themes;
import tictactoe.discord.reply.Painter;
import tictactoe.discord.view.ButtonId;
import tictactoe.discord.view.ButtonId.Action;
import tictactoe.discord.view.Markup;
import tictactoe.discord.view.MessageBody;
import tictactoe.discord.view.RefusalView;
import tictactoe.game.Challenge;
import tictactoe.game.Match;
import tictactoe.game.Refusal;
import tictactoe.game.Result;
import tictactoe.service.Request;
import tictactoe.service.play.Coach;
import tictactoe.service.play.Lobby;
import tictactoe.service.play.Matches;
import tictactoe.service.play.Play;

/** The buttons that change a match: those on its own message, and those of the private offer to return to it. */
public record MatchButtons(
        CurrentMessage current,
        Matches matches,
        Lobby lobby,
        Play play,
        Coach coach,
        Painter painter,
        Themes themes,
        Clock clock) {
    /** After this long a challenger has probably looked away, and an edit would not call them back. */
    private static final Duration LOOKED_AWAY = Duration.ofSeconds(30);

    public Map<Action, ButtonHandler> clicks() {
        Map<Action, ButtonHandler> clicks = new EnumMap<>(Action.class);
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

    private ButtonHandler repainting(BiFunction<Request, ButtonId, Result<Match>> change) {
        return current.only((interaction, id) -> change.apply(interaction.request(), id)
                .either(match -> painter.update(interaction, match), interaction::refuse));
    }

    private void chooseBoard(PendingInteraction interaction, ButtonId id) {
        play.browse(interaction.request(), id.subject(), id.turn())
                .either(
                        match -> painter.update(
                                interaction,
                                match,
                                match.game()
                                        .filter(game -> game.turn() == id.turn())
                                        .map(game -> id.argument())),
                        interaction::refuse);
    }

    private void accept(PendingInteraction interaction, ButtonId id) {
        Request request = interaction.request();
        Optional<Challenge> old = matches.find(request.channel(), id.subject())
                .filter(match -> clock.instant().isAfter(match.openedAt().plus(LOOKED_AWAY)))
                .flatMap(Match::challenge);
        lobby.accept(request, id.subject())
                .either(
                        match -> {
                            painter.update(interaction, match);
                            old.filter(challenge -> match.isLive())
                                    .ifPresent(challenge -> callBack(interaction, match, challenge.sender()));
                        },
                        interaction::refuse);
    }

    private void callBack(PendingInteraction interaction, Match match, long sender) {
        Map<String, String> names = Map.of(
                "sender", Markup.member(sender),
                "member", Markup.member(interaction.request().member()));
        interaction.followUp(
                MessageBody.of(themes.of(match.venue()).words().say("challenge.accepted", names)), List.of(sender));
    }

    private void rematch(PendingInteraction interaction, ButtonId id) {
        lobby.rematch(interaction.request(), id.subject())
                .either(
                        match -> {
                            if (match.id() == id.subject()) {
                                painter.update(interaction, match);
                            } else {
                                painter.post(interaction, match, List.of());
                                matches.find(match.channel(), id.subject()).ifPresent(painter::repaint);
                            }
                        },
                        interaction::refuse);
    }

    private void showBoard(PendingInteraction interaction, ButtonId id) {
        lobby.revisit(interaction.request(), id.subject())
                .either(match -> painter.post(interaction, match, List.of()), interaction::refuse);
    }

    private ButtonHandler leaving(BiFunction<Request, ButtonId, Result<Match>> leave) {
        return (interaction, id) -> leave.apply(interaction.request(), id)
                .either(
                        match -> {
                            // Still live means that leaving has come to mean more than its label said, so the offer is
                            // made again.
                            interaction.rewrite(
                                    match.isLive()
                                            ? RefusalView.of(new Refusal.Occupied(match), interaction.words())
                                            : MessageBody.of(interaction.words().say("offer.left")));
                            painter.repaint(match);
                        },
                        interaction::refuse);
    }
}
