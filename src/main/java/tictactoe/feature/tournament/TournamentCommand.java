package tictactoe.feature.tournament;

import java.time.Duration;
import java.util.HashMap;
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
import tictactoe.rules.Variant;

/** {@code /tournament}: an arena in this channel, now or later. */
record TournamentCommand(Tournaments tournaments, Pinboard standings, SignUpButtons signUps, Boards boards)
        implements Command {
    static final String NAME = "tournament";

    private static final List<MoveClock> CLOCKS = List.of(MoveClock.HALF_MINUTE, MoveClock.MINUTE);

    @Override
    public String name() {
        return NAME;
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
                        definitions.choice("tournament.clock", CLOCKS),
                        definitions
                                .option(OptionType.STRING, "tournament.starts-in")
                                .setMaxLength(StartTime.LONGEST_TEXT));
    }

    @Override
    public boolean needsGuild() {
        return true;
    }

    @Override
    public Map<Named, ButtonHandler> clicks() {
        Map<Named, ButtonHandler> clicks = new HashMap<>(signUps.handlers(this::join, this::leave));
        clicks.put(TournamentAction.TOURNAMENT, this::openFromPanel);
        clicks.put(TournamentAction.JOIN, (interaction, id) -> {
            standings.adopt(interaction, id.subject());
            join(interaction, id);
        });
        clicks.put(TournamentAction.NEXT_GAME, this::join);
        clicks.put(TournamentAction.LEAVE, this::leave);
        clicks.put(TournamentAction.END, this::end);
        return clicks;
    }

    @Override
    public void run(PendingInteraction interaction, Options options) {
        open(
                interaction,
                options.choice("board", Variant.class).orElse(Tournament.USUAL_BOARD),
                options.number("minutes").orElse((long) Tournament.USUAL_MINUTES),
                options.choice("clock", MoveClock.class).map(MoveClock::length),
                options.get("starts-in"));
    }

    private void openFromPanel(PendingInteraction interaction, ButtonId id) {
        Optional<Variant> board = Variant.withCode(id.subject());
        if (board.isEmpty()) {
            interaction.refuse(BasicRefusal.UNKNOWN_BUTTON);
            return;
        }
        Optional<Duration> clock =
                MoveClock.ofSeconds(id.turn()).filter(CLOCKS::contains).map(MoveClock::length);
        open(interaction, board.get(), Tournament.USUAL_MINUTES, clock, Optional.empty());
    }

    private void open(
            PendingInteraction interaction,
            Variant board,
            long minutes,
            Optional<Duration> clock,
            Optional<String> startsIn) {
        Request request = interaction.request();
        if (!request.venue().isJoinedGuild()) {
            interaction.refuse(BasicRefusal.SERVER_ONLY);
        } else if (minutes < 1 || minutes > Tournament.MOST_MINUTES) {
            interaction.refuse(new BasicRefusal.OutOfRange("minutes", 1, Tournament.MOST_MINUTES));
        } else {
            tournaments
                    .plan(request.guild(), board, Duration.ofMinutes(minutes), clock, startsIn)
                    .either(
                            plan -> {
                                if (startsIn.isPresent()) {
                                    signUps.open(interaction, plan, Optional.empty());
                                } else {
                                    start(interaction, plan);
                                }
                            },
                            interaction::refuse);
        }
    }

    private void start(PendingInteraction interaction, Plan plan) {
        long channel = interaction.request().channel();
        Optional<Tournament> running = tournaments.runningIn(channel);
        if (running.isPresent()) {
            long id = running.get().id();
            standings.askAgain(id);
            interaction.replyEphemeral(
                    new TournamentView(running.get(), interaction.words()).running(standings.messageOf(id)));
        } else if (!signUps.pointedToOneDueBy(interaction, plan.startsAt())) {
            Result.unless(
                            interaction.objectionToPostingIn(channel),
                            () -> tournaments.open(interaction.challengeRequest(), plan))
                    .either(opened -> standings.post(interaction, opened.id()), interaction::refuse);
        }
    }

    private void join(PendingInteraction interaction, ButtonId id) {
        tournaments
                .join(interaction.request(), id.subject())
                .either(game -> joined(interaction, id.subject(), game), refusal -> refuse(interaction, id, refusal));
    }

    /** The board answers the click that made its pair, which no channel's rate limit holds up. */
    private void joined(PendingInteraction interaction, long tournament, Optional<Match> game) {
        if (game.isEmpty()) {
            interaction.replyEphemeral(TournamentView.waiting(tournament, interaction.words()));
            return;
        }
        long caller = interaction.request().member();
        List<Long> rival =
                game.get().members().stream().filter(member -> member != caller).toList();
        boards.post(interaction, game.get(), rival);
    }

    private void leave(PendingInteraction interaction, ButtonId id) {
        tell(interaction, id, tournaments.leave(interaction.request(), id.subject()), "tournament.left");
    }

    private void end(PendingInteraction interaction, ButtonId id) {
        Result<Tournament> ended = tournaments.end(interaction.request(), id.subject(), interaction.isByModerator());
        tell(interaction, id, ended, "tournament.ended");
    }

    private void tell(PendingInteraction interaction, ButtonId id, Result<Tournament> result, String key) {
        result.either(
                done -> interaction.replyEphemeral(
                        MessageBody.of(interaction.words().say(key))),
                refusal -> refuse(interaction, id, refusal));
    }

    private void refuse(PendingInteraction interaction, ButtonId id, Refusal refusal) {
        standings.refreshIfClicked(interaction, id.subject());
        interaction.refuse(refusal);
    }
}
