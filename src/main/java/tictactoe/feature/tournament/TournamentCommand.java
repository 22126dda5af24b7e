package tictactoe.feature.tournament;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import tictactoe.common.Named;
import tictactoe.common.Refusal;
import tictactoe.common.Request;
import tictactoe.common.Result;
import tictactoe.game.Match;
import tictactoe.game.MoveClock;
import tictactoe.match.Boards;
import tictactoe.platform.discord.BasicRefusal;
import tictactoe.platform.discord.ButtonHandler;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Command;
import tictactoe.platform.discord.Definitions;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.Options;
import tictactoe.platform.discord.PendingInteraction;
import tictactoe.platform.outbox.Notice;
import tictactoe.platform.outbox.Notices;
import tictactoe.rules.Variant;

/** {@code /tournament}: an arena in this channel. */
record TournamentCommand(Tournaments tournaments, Notices notices, Boards boards) implements Command {
    private static final List<MoveClock> CLOCKS = List.of(MoveClock.HALF_MINUTE, MoveClock.MINUTE);

    @Override
    public String name() {
        return "tournament";
    }

    @Override
    public CommandData definition(Definitions definitions) {
        return definitions
                .slash(name())
                .addOptions(
                        definitions.choice("tournament.board", "variant.", List.of(Variant.values())),
                        definitions
                                .option(OptionType.INTEGER, "tournament.minutes")
                                .setRequiredRange(1, Tournament.MOST_MINUTES),
                        definitions.choice("tournament.clock", CLOCKS));
    }

    @Override
    public boolean needsGuild() {
        return true;
    }

    @Override
    public Map<Named, ButtonHandler> clicks() {
        return Map.of(
                TournamentAction.TOURNAMENT,
                (interaction, id) -> Variant.withCode(id.subject())
                        .ifPresentOrElse(
                                board -> open(
                                        interaction,
                                        board,
                                        Tournament.USUAL_MINUTES,
                                        MoveClock.ofSeconds(id.turn())
                                                .filter(CLOCKS::contains)
                                                .map(MoveClock::length)),
                                () -> interaction.refuse(BasicRefusal.UNKNOWN_BUTTON)),
                TournamentAction.JOIN,
                (interaction, id) -> {
                    adoptStandings(interaction, id.subject());
                    join(interaction, id);
                },
                TournamentAction.NEXT_GAME,
                this::join,
                TournamentAction.LEAVE,
                (interaction, id) -> tell(
                        interaction, id, tournaments.leave(interaction.request(), id.subject()), "tournament.left"),
                TournamentAction.END,
                (interaction, id) -> tell(
                        interaction,
                        id,
                        tournaments.end(interaction.request(), id.subject(), interaction.isByModerator()),
                        "tournament.ended"));
    }

    @Override
    public void run(PendingInteraction interaction, Options options) {
        open(
                interaction,
                options.choice("board", Variant.class).orElse(Tournament.USUAL_BOARD),
                options.number("minutes").orElse((long) Tournament.USUAL_MINUTES),
                options.choice("clock", MoveClock.class).map(MoveClock::length));
    }

    void open(PendingInteraction interaction, Variant board, long minutes, Optional<Duration> clock) {
        Optional<Tournament> running =
                tournaments.runningIn(interaction.request().channel());
        if (!interaction.request().venue().isJoinedGuild()) {
            interaction.refuse(BasicRefusal.SERVER_ONLY);
        } else if (minutes < 1 || minutes > Tournament.MOST_MINUTES) {
            interaction.refuse(new BasicRefusal.OutOfRange("minutes", 1, Tournament.MOST_MINUTES));
        } else if (running.isPresent()) {
            pointTo(interaction, running.get());
        } else {
            Result.unless(
                            interaction.objectionToPostingIn(
                                    interaction.request().channel()),
                            () -> tournaments.open(
                                    interaction.challengeRequest(), board, Duration.ofMinutes(minutes), clock))
                    .either(
                            opened -> notices.post(
                                    interaction,
                                    notices.store()
                                            .about(StandingsNotice.KIND, opened.id())
                                            .orElseThrow()),
                            interaction::refuse);
        }
    }

    /** The repaint finds out whether the standings have been deleted, and then posts them anew. */
    private void pointTo(PendingInteraction interaction, Tournament running) {
        Optional<Notice> standings = notices.store().about(StandingsNotice.KIND, running.id());
        standings.ifPresent(notice -> notices.store().askAgain(notice.id()));
        interaction.replyEphemeral(new TournamentView(running, interaction.words())
                .running(standings.map(Notice::message).orElse(Match.UNSHOWN)));
    }

    /** A crash can lose the id of the first standings. Until it is known, no other message has their Join button. */
    private void adoptStandings(PendingInteraction interaction, long tournament) {
        notices.store()
                .about(StandingsNotice.KIND, tournament)
                .filter(notice -> notice.number() == 0 && notice.message() == Match.UNSHOWN)
                .ifPresent(notice -> notices.seen(notice, interaction.clickedMessage()));
    }

    /** The board answers the click that made its pair, which no channel's rate limit holds up. */
    private void join(PendingInteraction interaction, ButtonId id) {
        Request request = interaction.request();
        tournaments
                .join(request, id.subject())
                .either(
                        own -> own.ifPresentOrElse(
                                game -> boards.post(
                                        interaction,
                                        game,
                                        game.members().stream()
                                                .filter(member -> member != request.member())
                                                .toList()),
                                () -> interaction.replyEphemeral(
                                        TournamentView.waiting(id.subject(), interaction.words()))),
                        refusal -> refuse(interaction, id, refusal));
    }

    private void tell(PendingInteraction interaction, ButtonId id, Result<Tournament> result, String key) {
        result.either(
                done -> interaction.replyEphemeral(
                        MessageBody.of(interaction.words().say(key))),
                refusal -> refuse(interaction, id, refusal));
    }

    /** Any other click changes the standings, but this one may have come from stale ones. */
    private void refuse(PendingInteraction interaction, ButtonId id, Refusal refusal) {
        notices.store()
                .about(StandingsNotice.KIND, id.subject())
                .filter(notice -> notice.message() == interaction.clickedMessage())
                .ifPresent(notice -> notices.store().askAgain(notice.id()));
        interaction.refuse(refusal);
    }
}
