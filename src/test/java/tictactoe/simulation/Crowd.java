package tictactoe.simulation;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tictactoe.common.Venue;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.game.MoveClock;
import tictactoe.lineup.BotChoice;
import tictactoe.lineup.EngineName;
import tictactoe.lineup.Level;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Input;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.NamedUser;
import tictactoe.platform.discord.Options;

/** Members who start games and press whatever they see, now and then too late, twice, or out of turn. */
record Crowd(World world) {
    /** The shortest on which a player is reminded. */
    static final MoveClock REMINDING_CLOCK = MoveClock.MINUTE;

    static final List<Long> MEMBERS = List.of(101L, 102L, 103L, 104L);
    static final int DOUBLE_CLICK_MILLIS = 300;

    /** These take shown moves back, keep a solver busy, or would draw the crowd away from its games. */
    private static final Set<Action> UNPRESSED = Set.of(
            Action.UNDO,
            Action.REVIEW,
            Action.MY_GAMES,
            Action.DAILY_PUZZLE,
            Action.PUZZLE_RUN,
            Action.SOLVE,
            Action.TOURNAMENT,
            Action.NEXT_WEEK,
            Action.WATCH_STEP);

    void act() {
        long lately = world.time.millis() - 8000;
        List<Message> open = world.discord.messages.values().stream()
                .filter(message -> !message.deleted
                        && (!message.ephemeral
                                || message.madeAt() > lately
                                || world.matchIn(message.body()).isPresent()))
                .filter(message -> message.channel != Collector.VENUE.channel())
                .filter(message -> !worthPressing(message.buttons()).isEmpty())
                .filter(message ->
                        world.matchIn(message.body()).map(this::holdsInterest).orElse(true))
                .toList();
        if (open.isEmpty() || world.chance(7)) {
            start();
        } else if (world.chance(100)) {
            world.pick(open).deleted = true;
        } else {
            Message message = world.pick(open);
            press(message, world.chance(10) ? world.pick(message.versions).body() : message.body());
            if (world.chance(5)) {
                world.time.after(world.random.nextInt(200), () -> press(message, message.body()));
            }
        }
    }

    /** With no opponent, it is an open challenge. */
    void start(long member, Venue venue, Optional<BotChoice> opponent, Optional<MoveClock> clock) {
        Map<String, String> options = new HashMap<>(Map.of("first", "me"));
        opponent.ifPresentOrElse(
                choice -> options.put(choice instanceof Level ? "difficulty" : "engine", choice.id()),
                () -> options.put("open", "true"));
        clock.ifPresent(chosen -> options.put("clock", chosen.id()));
        type(member, venue, "tictactoe", Options.of("", options));
    }

    void startPrivately(long member, Venue venue, BotChoice opponent) {
        String option = opponent instanceof Level ? "difficulty" : "engine";
        type(member, venue, "tictactoe", Options.of("", Map.of("private", "true", option, opponent.id())));
    }

    void challenge(long member, Venue venue, long target) {
        Map<String, NamedUser> opponent = Map.of("opponent", new NamedUser(target, false, false));
        type(member, venue, "tictactoe", new Options("", Map.of("clock", REMINDING_CLOCK.id()), opponent));
    }

    /** Between members only, since how far the bot searches there depends on the machine. */
    void startUltimate(long member, Venue venue) {
        type(member, venue, "tictactoe", Options.of("", Map.of("first", "me", "open", "true", "board", "ultimate")));
    }

    void type(long member, Venue venue, String command, Options options) {
        send(member, venue, new Input.Typed(command, false, options));
    }

    void press(long member, Message message, ButtonId button) {
        send(
                member,
                Venues.of(message.channel),
                new Input.Click(button.toString(), message.id, Optional.empty(), Optional.empty()));
    }

    private void send(long member, Venue venue, Input input) {
        world.interact(member, venue, input);
        if (world.unlucky(7)) {
            world.happened.add(Incident.DOUBLE_CLICK);
            world.time.after(world.random.nextInt(DOUBLE_CLICK_MILLIS + 1), () -> world.interact(member, venue, input));
        }
    }

    private static List<ButtonId> worthPressing(List<ButtonId> buttons) {
        return buttons.stream()
                .filter(id -> UNPRESSED.stream().noneMatch(id::is))
                .toList();
    }

    private void start() {
        if (world.chance(7)) {
            startPrivately(
                    world.pick(MEMBERS),
                    world.pick(Venues.OF_GAMES),
                    world.chance(2) ? Level.MEDIUM : EngineName.MINIMAX);
            return;
        }
        if (world.chance(5)) {
            startUltimate(world.pick(MEMBERS), world.pick(Venues.OF_GAMES));
            return;
        }
        start(
                world.pick(MEMBERS),
                world.pick(Venues.OF_GAMES),
                world.chance(2) ? Optional.empty() : Optional.of(world.chance(2) ? Level.MEDIUM : EngineName.MINIMAX),
                world.chance(2) ? Optional.empty() : Optional.of(REMINDING_CLOCK));
    }

    /** Players walk away from a third of the games, which leaves those to their clocks. */
    private boolean holdsInterest(Match match) {
        return match.isLive()
                ? match.id() % 3 != 0 || match.game().map(Game::canAbort).orElse(true)
                : match.game().filter(Game::isPutAside).isPresent() || world.chance(8);
    }

    private void press(Message message, MessageBody seen) {
        Optional<Long> meant = message.ephemeral && message.madeBy != null
                ? Optional.of(message.madeBy.interaction.member)
                : world.matchIn(seen)
                        .flatMap(Match::game)
                        .flatMap(game -> game.seats().memberAt(game.position().turn()));
        List<ButtonId> buttons = worthPressing(Bodies.buttons(seen));
        if (!buttons.isEmpty()) {
            press(
                    meant.filter(member -> !world.chance(6)).orElseGet(() -> world.pick(MEMBERS)),
                    message,
                    world.pick(buttons));
        }
    }
}
