package tictactoe.feature.play;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import tictactoe.common.Named;
import tictactoe.common.Refusal;
import tictactoe.common.Request;
import tictactoe.feature.Registry;
import tictactoe.feature.ladder.Climb;
import tictactoe.feature.ladder.ClimbStore;
import tictactoe.feature.level.Difficulty;
import tictactoe.game.First;
import tictactoe.game.MoveClock;
import tictactoe.lineup.Rung;
import tictactoe.match.Matches;
import tictactoe.platform.discord.BasicRefusal;
import tictactoe.platform.discord.ButtonHandler;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.NamedUser;
import tictactoe.platform.discord.PendingInteraction;
import tictactoe.policy.GuildSettings;
import tictactoe.policy.Settings;
import tictactoe.policy.StartLimits;
import tictactoe.rules.Variant;
import tictactoe.text.CommandNames;

/** New game, and the panel that it opens. */
record PanelButtons(
        Difficulty difficulty,
        ClimbStore climbs,
        PlayCommand play,
        Matches matches,
        Settings settings,
        StartLimits limits,
        Registry.Offers<Registry.Entry> entries,
        CommandNames names) {
    Map<Named, ButtonHandler> clicks() {
        return Map.of(
                PlayAction.NEW_GAME,
                on(this::open),
                PlayAction.PICK_BOARD,
                on(this::pickBoard),
                PlayAction.PICK_LEVEL,
                on(this::pickRung),
                PlayAction.PICK_CLOCK,
                on((interaction, panel) -> show(interaction, panel.timed(picked(interaction, MoveClock.class)))),
                PlayAction.PICK_MEMBER,
                on(this::pickMember),
                PlayAction.PLAY_BOT,
                on(this::playBot),
                PlayAction.OPEN_CHALLENGE,
                on((interaction, panel) ->
                        play.challenge(interaction, Optional.empty(), panel.board(), First.RANDOM, panel.terms())));
    }

    private void open(PendingInteraction interaction, PanelView panel) {
        Request request = interaction.request();
        Rung own = difficulty.on(matches.lastBoardOf(request).orElse(panel.board()), request);
        interaction.replyEphemeral(body(interaction, panel.against(RungMenu.at(own))));
    }

    private void pickBoard(PendingInteraction interaction, PanelView panel) {
        Rung own = difficulty.on(picked(interaction, Variant.class).orElse(panel.board()), interaction.request());
        show(interaction, panel.against(panel.opponent().beside(own)));
    }

    private void pickRung(PendingInteraction interaction, PanelView panel) {
        RungMenu.ofPick(interaction.picked().orElse(""), panel.board())
                .either(opponent -> show(interaction, panel.against(opponent)), interaction::refuse);
    }

    private void show(PendingInteraction interaction, PanelView panel) {
        interaction.rewrite(body(interaction, panel));
    }

    private void pickMember(PendingInteraction interaction, PanelView panel) {
        Optional<NamedUser> picked = interaction.pickedUser();
        if (picked.isEmpty()) {
            show(interaction, panel);
        } else if (picked.get().isThisBot()) {
            playBot(interaction, panel);
        } else {
            play.challenge(interaction, picked, panel.board(), First.RANDOM, panel.terms());
        }
    }

    private void playBot(PendingInteraction interaction, PanelView panel) {
        play.playRung(interaction, panel.opponent().chosen(), panel.termsAgainstBot());
    }

    private MessageBody body(PendingInteraction interaction, PanelView wanted) {
        Request request = interaction.request();
        GuildSettings guild = settings.of(request.guild());
        PanelView timed = wanted.timed(wanted.clock().filter(guild::allows));
        PanelView panel = settings.hidesSoloGames(request.venue()) ? timed.playingPrivately() : timed;
        Optional<Refusal> objection = limits.standingObjection(request);
        if (objection.isPresent()) {
            List<Registry.Entry> left = limits.denial(request).isPresent() ? List.of() : entries.offered();
            return panel.barred(objection.get(), left, interaction.words());
        }
        Climb climb = climbs.of(request.guild(), request.member(), panel.board());
        return panel.body(request.venue(), guild, climb, entries.offered(), interaction.words());
    }

    private static <T extends Enum<T> & Named> Optional<T> picked(PendingInteraction interaction, Class<T> type) {
        return interaction.picked().flatMap(id -> Named.find(type, id));
    }

    private ButtonHandler on(BiConsumer<PendingInteraction, PanelView> handler) {
        return (interaction, id) -> {
            if (names.offers(CommandNames.MAIN)) {
                PanelView.of(id).either(panel -> handler.accept(interaction, panel), interaction::refuse);
            } else {
                interaction.refuse(BasicRefusal.UNKNOWN_BUTTON);
            }
        };
    }
}
