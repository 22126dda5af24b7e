package tictactoe.feature.play;

import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import tictactoe.common.Named;
import tictactoe.common.Request;
import tictactoe.common.Result;
import tictactoe.game.Match;
import tictactoe.match.BoardAction;
import tictactoe.match.Boards;
import tictactoe.match.Matches;
import tictactoe.match.Occupied;
import tictactoe.platform.discord.ButtonHandler;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Markup;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.PendingInteraction;

/** The buttons that change a match: those on its own message, and those of the private offer to return to it. */
record MatchButtons(Matches matches, Lobby lobby, Play play, Boards boards, Clock clock) {
    /** After this long a challenger has probably looked away, and an edit would not call them back. */
    private static final Duration LOOKED_AWAY = Duration.ofSeconds(30);

    Map<Named, ButtonHandler> clicks() {
        Map<Named, ButtonHandler> clicks = new HashMap<>();
        clicks.put(
                BoardAction.CELL,
                boards.repainting((request, id) -> play.move(request, id.subject(), id.turn(), id.argument())));
        ButtonHandler browse = boards.repainting((request, id) -> play.browse(request, id.subject(), id.turn()));
        clicks.put(BoardAction.CHOOSE_BOARD, browse);
        clicks.put(BoardAction.BACK, browse);
        clicks.put(BoardAction.ABORT, onBoard(LeaveQuestion.ABORT, this::abort));
        clicks.put(BoardAction.RESIGN, onBoard(LeaveQuestion.RESIGN, this::resign));
        clicks.put(BoardAction.ACCEPT, boards.onCurrentMessage(this::accept));
        clicks.put(BoardAction.DECLINE, boards.repainting((request, id) -> lobby.decline(request, id.subject())));
        clicks.put(BoardAction.WITHDRAW, boards.repainting(this::withdraw));
        clicks.put(BoardAction.SHOW_BOARD, this::showBoard);
        clicks.put(BoardAction.OFFERED_WITHDRAW, leaving(this::withdraw));
        clicks.put(
                BoardAction.OFFERED_ABORT,
                asking(LeaveQuestion.ABORT, leaving(this::abort), PendingInteraction::rewrite));
        clicks.put(
                BoardAction.OFFERED_RESIGN,
                asking(LeaveQuestion.RESIGN, leaving(this::resign), PendingInteraction::rewrite));
        clicks.put(PlayAction.CONFIRM_ABORT, leaving(this::abort));
        clicks.put(PlayAction.CONFIRM_RESIGN, leaving(this::resign));
        return clicks;
    }

    private Result<Match> abort(Request request, ButtonId id) {
        return play.leave(request, id.subject(), false);
    }

    private Result<Match> resign(Request request, ButtonId id) {
        return play.leave(request, id.subject(), true);
    }

    private Result<Match> withdraw(Request request, ButtonId id) {
        return lobby.withdraw(request, id.subject());
    }

    private void accept(PendingInteraction interaction, ButtonId id, Match before) {
        long member = interaction.request().member();
        Result<Match> result = lobby.accept(interaction.request(), id.subject());
        Match after = result.ifDone().orElse(null);
        if (after != null && before.game().isPresent() && !before.seats(member)) {
            boards.answer(interaction, after, Optional.empty());
            interaction.explain(PlayRefusal.SEAT_TAKEN);
            return;
        }
        boards.repaint(interaction, id, before, result);
        if (after != null
                && after.seats(member)
                && clock.instant().isAfter(before.openedAt().plus(LOOKED_AWAY))) {
            before.challenge()
                    .ifPresent(challenge -> interaction.followUp(callBack(challenge.sender(), member, after)));
        }
    }

    private MessageBody callBack(long sender, long member, Match game) {
        Map<String, String> names = Map.of("sender", Markup.member(sender), "member", Markup.member(member));
        return MessageBody.of(boards.themes().forVenue(game.venue()).say("challenge.accepted", names))
                .pinging(List.of(sender));
    }

    /** Even a click that is answered with a question shows that its board was seen. */
    private ButtonHandler onBoard(LeaveQuestion question, BiFunction<Request, ButtonId, Result<Match>> leave) {
        ButtonHandler ask = asking(question, boards.repainting(leave), PendingInteraction::replyEphemeral);
        return boards.onCurrentMessage((interaction, id, match) -> ask.run(interaction, id));
    }

    private ButtonHandler asking(
            LeaveQuestion question, ButtonHandler leave, BiConsumer<PendingInteraction, MessageBody> ask) {
        return (interaction, id) -> {
            Request request = interaction.request();
            Optional<MessageBody> body = matches.find(request.channel(), id.subject())
                    .filter(match -> match.seats(request.member()) && !matches.isOver(match))
                    .flatMap(match -> question.about(match, interaction.words()));
            if (body.isPresent()) {
                ask.accept(interaction, body.get());
            } else {
                leave.run(interaction, id);
            }
        };
    }

    private void showBoard(PendingInteraction interaction, ButtonId id) {
        lobby.revisit(interaction.request(), id.subject())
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
                                        ? new Occupied(match).body(interaction.words())
                                        : MessageBody.of(interaction.words().say("offer.left"))),
                        interaction::refuse);
    }
}
