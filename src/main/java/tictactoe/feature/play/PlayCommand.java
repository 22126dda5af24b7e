package tictactoe.feature.play;

import java.util.List;
import java.util.Optional;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import tictactoe.common.Refusal;
import tictactoe.common.Request;
import tictactoe.feature.level.Difficulty;
import tictactoe.game.Challenge;
import tictactoe.game.First;
import tictactoe.game.GameRefusal;
import tictactoe.game.Match;
import tictactoe.game.MoveClock;
import tictactoe.game.Terms;
import tictactoe.lineup.BotChoice;
import tictactoe.lineup.EngineName;
import tictactoe.lineup.Level;
import tictactoe.lineup.Rung;
import tictactoe.match.Boards;
import tictactoe.platform.discord.Command;
import tictactoe.platform.discord.Definitions;
import tictactoe.platform.discord.NamedUser;
import tictactoe.platform.discord.Options;
import tictactoe.platform.discord.PendingInteraction;
import tictactoe.rules.Variant;
import tictactoe.text.CommandNames;

/** {@code /tictactoe}: a game against the bot, or a challenge. */
record PlayCommand(Lobby lobby, Difficulty difficulty, Boards boards) implements Command {
    static final List<MoveClock> CLOCKS =
            List.of(MoveClock.HALF_MINUTE, MoveClock.FIVE_MINUTES, MoveClock.HOUR, MoveClock.DAY);

    @Override
    public String name() {
        return CommandNames.MAIN;
    }

    @Override
    public CommandData definition(Definitions definitions) {
        return definitions
                .slash(name())
                .addOptions(
                        definitions.option(OptionType.USER, "tictactoe.opponent"),
                        definitions.choice("tictactoe.difficulty", "level.", List.of(Level.values())),
                        definitions.choice("tictactoe.board", "variant.", List.of(Variant.values())),
                        definitions.choice("tictactoe.first", "first.", List.of(First.values())),
                        definitions.option(OptionType.BOOLEAN, "tictactoe.open"),
                        definitions.described("tictactoe.engine", "engine.", List.of(EngineName.values())),
                        definitions.choice("tictactoe.clock", CLOCKS),
                        definitions.option(OptionType.BOOLEAN, "tictactoe.rated"),
                        definitions.option(OptionType.BOOLEAN, "tictactoe.private"));
    }

    @Override
    public void run(PendingInteraction interaction, Options options) {
        start(interaction, options, options.user("opponent"));
    }

    /** Unlike the command's option, a rung that is picked from a ladder becomes the member's own. */
    void playRung(PendingInteraction interaction, Rung rung, Terms terms) {
        Request request = interaction.startRequest();
        // Whoever picked nothing goes on following the guild's level.
        boolean picked = !rung.equals(difficulty.on(rung.variant(), request));
        lobby.playBot(request, rung, rung.variant(), First.ME, terms)
                .either(
                        match -> {
                            if (picked) {
                                difficulty.moveTo(rung, request);
                            }
                            boards.post(interaction, match, List.of());
                        },
                        interaction::refuse);
    }

    private void playBot(PendingInteraction interaction, BotChoice botChoice, Variant board, First first, Terms terms) {
        lobby.playBot(interaction.startRequest(), botChoice, board, first, terms)
                .either(match -> boards.post(interaction, match, List.of()), interaction::refuse);
    }

    /** With no opponent, anyone may accept. */
    void challenge(
            PendingInteraction interaction, Optional<NamedUser> opponent, Variant board, First first, Terms terms) {
        Optional<Refusal> objection =
                opponent.isEmpty() && interaction.request().venue().isChatWithBot()
                        ? Optional.of(PlayRefusal.NOBODY_ELSE_HERE)
                        : opponent.flatMap(named -> objectionTo(named, interaction));
        objection.ifPresentOrElse(
                interaction::refuse, () -> send(interaction, opponent.map(NamedUser::id), board, first, terms));
    }

    /** The target of a challenge that expired sends it back to its sender. */
    void challengeBack(PendingInteraction interaction, Match expired) {
        Challenge missed = expired.challenge().filter(Challenge::canBeReturned).orElse(null);
        if (missed == null) {
            interaction.refuse(GameRefusal.ALREADY_OVER);
        } else if (!missed.target().equals(Optional.of(interaction.request().member()))) {
            interaction.refuse(GameRefusal.NOT_YOUR_CHALLENGE);
        } else {
            send(
                    interaction,
                    Optional.of(missed.sender()),
                    missed.variant(),
                    missed.firstForTarget(),
                    lobby.termsAfter(expired));
        }
    }

    private void send(PendingInteraction interaction, Optional<Long> target, Variant board, First first, Terms terms) {
        Request request = interaction.challengeRequest();
        boolean canPost = request.venue().isJoinedGuild()
                && interaction.objectionToPostingIn(request.channel()).isEmpty();
        lobby.challenge(request, target, board, first, terms, canPost)
                .either(
                        match -> boards.post(
                                interaction,
                                match,
                                target.filter(id -> lobby.mayPing(request, id)).stream()
                                        .toList()),
                        interaction::refuse);
    }

    void start(PendingInteraction interaction, Options options, Optional<NamedUser> opponent) {
        boolean open = options.flag("open").orElse(false);
        Optional<NamedUser> member = opponent.filter(named -> !named.isThisBot());
        Optional<BotChoice> botChoice = options.choice("engine", EngineName.class)
                .<BotChoice>map(engine -> engine)
                .or(() -> options.choice("difficulty", Level.class));
        Variant board = options.choice("board", Variant.class).orElse(Variant.DEFAULT);
        Optional<First> first = options.choice("first", First.class);
        Terms terms = new Terms(
                options.choice("clock", MoveClock.class).map(MoveClock::length),
                options.flag("rated").orElse(true),
                Optional.empty(),
                options.flag("private").orElse(false));
        boolean challenges = open || member.isPresent();
        String challengeOption = open ? "open" : "opponent";
        if (open && opponent.isPresent()) {
            interaction.refuse(new PlayRefusal.Contradiction("opponent", "open"));
        } else if (options.has("difficulty") && options.has("engine")) {
            interaction.refuse(new PlayRefusal.Contradiction("difficulty", "engine"));
        } else if (challenges && botChoice.isPresent()) {
            interaction.refuse(new PlayRefusal.Contradiction(
                    botChoice.get() instanceof Level ? "difficulty" : "engine", challengeOption));
        } else if (challenges && terms.isPrivate()) {
            interaction.refuse(new PlayRefusal.Contradiction("private", challengeOption));
        } else if (challenges) {
            challenge(interaction, member, board, first.orElse(First.RANDOM), terms);
        } else if (options.flag("rated").orElse(false)) {
            interaction.refuse(PlayRefusal.RATED_AGAINST_BOT);
        } else {
            playBot(
                    interaction,
                    botChoice.orElseGet(() -> difficulty.on(board, interaction.request())),
                    board,
                    first.orElse(First.ME),
                    terms);
        }
    }

    /** Why they could not answer a challenge made here. */
    private static Optional<Refusal> objectionTo(NamedUser opponent, PendingInteraction interaction) {
        Request request = interaction.request();
        if (opponent.id() == request.member()) {
            return Optional.of(GameRefusal.YOURSELF);
        }
        if (opponent.isBot()) {
            return Optional.of(PlayRefusal.ANOTHER_BOT);
        }
        if (!request.venue().isGuild()) {
            return request.venue().isChatWithBot() ? Optional.of(PlayRefusal.CANNOT_SEE_CHANNEL) : Optional.empty();
        }
        Optional<Boolean> sees = interaction.has(opponent.id(), Permission.VIEW_CHANNEL);
        if (sees.isEmpty()) {
            return Optional.of(PlayRefusal.NOT_ON_SERVER);
        }
        return sees.get() ? Optional.empty() : Optional.of(PlayRefusal.CANNOT_SEE_CHANNEL);
    }
}
