package tictactoe.discord.command;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import tictactoe.discord.board.Boards;
import tictactoe.discord.board.Notices;
import tictactoe.discord.button.ButtonHandler;
import tictactoe.discord.dispatch.Options;
import tictactoe.discord.dispatch.PendingInteraction;
import tictactoe.discord.view.ButtonId;
import tictactoe.discord.view.ButtonId.Action;
import tictactoe.discord.view.MessageBody;
import tictactoe.discord.view.TournamentView;
import tictactoe.game.Match;
import tictactoe.game.MoveClock;
import tictactoe.game.Refusal;
import tictactoe.game.Refusal.Because;
import tictactoe.game.Result;
import tictactoe.rules.Variant;
import tictactoe.service.Request;
import tictactoe.service.store.Notice;
import tictactoe.service.tournament.Tournaments;
import tictactoe.tournament.Tournament;

/** {@code /tournament}: an arena in this channel. */
public record TournamentCommand(Tournaments tournaments, Notices notices, Boards boards) implements Command {
    @Override
    public CommandData definition(Definitions definitions) {
        return definitions
                .slash("tournament")
                .addOptions(
                        definitions.choice("tournament.board", List.of(Variant.values())),
                        definitions
                                .option(OptionType.INTEGER, "tournament.minutes")
                                .setRequiredRange(1, Tournament.MOST_MINUTES),
                        definitions.choice("tournament.clock", List.of(MoveClock.HALF_MINUTE, MoveClock.MINUTE)));
    }

    @Override
    public boolean needsGuild() {
        return true;
    }

    @Override
    public Map<Action, ButtonHandler> clicks() {
        return Map.of(
                Action.JOIN,
                (interaction, id) -> {
                    notices.adoptStandings(id.subject(), interaction.clickedMessage());
                    join(interaction, id);
                },
                Action.NEXT_GAME,
                this::join,
                Action.LEAVE,
                (interaction, id) ->
                        tell(interaction, tournaments.leave(interaction.request(), id.subject()), "tournament.left"),
                Action.END,
                (interaction, id) -> tell(
                        interaction,
                        tournaments.end(interaction.request(), id.subject(), interaction.isByModerator()),
                        "tournament.ended"));
    }

    @Override
    public void run(PendingInteraction interaction, Options options) {
        open(
                interaction,
                options.choice("board", Variant.class).orElse(Tournament.USUAL_BOARD),
                options.number("minutes").orElse((long) Tournament.USUAL_MINUTES),
                options.clock());
    }

    public void open(PendingInteraction interaction, Variant board, long minutes, Optional<Duration> clock) {
        Optional<Tournament> running =
                tournaments.runningIn(interaction.request().channel());
        if (!interaction.request().venue().isJoinedGuild()) {
            interaction.refuse(Because.SERVER_ONLY);
        } else if (minutes < 1 || minutes > Tournament.MOST_MINUTES) {
            interaction.refuse(new Refusal.OutOfRange("minutes", 1, Tournament.MOST_MINUTES));
        } else if (running.isPresent()) {
            pointTo(interaction, running.get());
        } else {
            Result.unless(
                            interaction.objectionToPostingIn(
                                    interaction.request().channel()),
                            () -> tournaments.open(
                                    interaction.challengeRequest(), board, Duration.ofMinutes(minutes), clock))
                    .either(opened -> notices.postStandings(interaction, opened), interaction::refuse);
        }
    }

    /** The repaint finds out whether the standings have been deleted, and then posts them anew. */
    private void pointTo(PendingInteraction interaction, Tournament running) {
        long standings =
                notices.store().standingsOf(running.id()).map(Notice::message).orElse(Match.UNSHOWN);
        if (standings == Match.UNSHOWN) {
            notices.postStandings(interaction, running);
        } else {
            notices.store().repaintStandings(running.id());
            interaction.replyEphemeral(new TournamentView(running, interaction.words()).running(standings));
        }
    }

    /** The board answers the click that made its pair, which no channel's rate limit holds up. */
    private void join(PendingInteraction interaction, ButtonId id) {
        Request request = interaction.request();
        tournaments
                .join(request, id.subject())
                .either(
                        games -> {
                            games.stream()
                                    .filter(game -> game.id() == request.id())
                                    .findFirst()
                                    .ifPresentOrElse(
                                            own -> boards.post(
                                                    interaction,
                                                    own,
                                                    own.members().stream()
                                                            .filter(member -> member != request.member())
                                                            .toList()),
                                            () -> interaction.replyEphemeral(
                                                    TournamentView.waiting(id.subject(), interaction.words())));
                            games.stream()
                                    .filter(game -> game.id() != request.id())
                                    .forEach(boards::postInChannel);
                        },
                        interaction::refuse);
    }

    private static void tell(PendingInteraction interaction, Result<Tournament> result, String key) {
        result.either(
                done -> interaction.replyEphemeral(
                        MessageBody.of(interaction.words().say(key))),
                interaction::refuse);
    }
}
