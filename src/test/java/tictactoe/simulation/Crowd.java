package tictactoe.simulation;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import tictactoe.discord.dispatch.Options;
import tictactoe.discord.view.ButtonId;
import tictactoe.discord.view.ButtonId.Action;
import tictactoe.discord.view.MessageBody;
import tictactoe.engine.BotChoice;
import tictactoe.engine.EngineName;
import tictactoe.engine.Level;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.game.MoveClock;
import tictactoe.game.Venue;
import tictactoe.simulation.SimulatedDiscord.Message;

/** Members who start games and press whatever they see, now and then too late, twice, or out of turn. */
record Crowd(World world) {
    static final List<Venue> VENUES =
            List.of(new Venue(20, 1L << 22, true, "en-US"), new Venue(21, 1L << 22, true, "en-US"));

    /** The shortest on which a player is reminded. */
    static final MoveClock REMINDING_CLOCK = MoveClock.MINUTE;

    /** These take shown moves back, keep a solver busy, or open a tournament that outlasts a run. */
    private static final Set<Action> UNPRESSED =
            Set.of(Action.UNDO, Action.REVIEW, Action.DAILY_PUZZLE, Action.SOLVE, Action.TOURNAMENT);

    private static final List<Long> MEMBERS = List.of(101L, 102L, 103L, 104L);

    void act() {
        List<Message> open = world.discord.messages.values().stream()
                .filter(message ->
                        !message.deleted && (!message.ephemeral || message.id > world.discord.messages.lastKey() - 10))
                .filter(message -> !buttons(message.body()).isEmpty())
                .filter(message ->
                        world.matchIn(message.body()).map(this::holdsInterest).orElse(true))
                .toList();
        if (open.isEmpty() || world.chance(7)) {
            start();
        } else if (world.chance(100)) {
            world.pick(open).deleted = true;
        } else {
            Message message = world.pick(open);
            press(message, world.chance(10) ? world.pick(message.bodies) : message.body());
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
        world.bot.receive(world.discord.command(member, venue, "tictactoe", Options.of("", options)));
    }

    void press(long member, Message message, ButtonId button) {
        Venue venue = new Venue(message.channel, VENUES.get(0).guild(), true, "en-US");
        world.bot.receive(world.discord.click(member, venue, message, button));
    }

    static List<ButtonId> buttons(MessageBody body) {
        return body.parts().stream()
                .filter(ActionRow.class::isInstance)
                .flatMap(row -> ((ActionRow) row).getButtons().stream())
                .filter(button -> !button.isDisabled())
                .map(Button::getCustomId)
                .flatMap(id -> ButtonId.parse(id).stream())
                .filter(id -> !UNPRESSED.contains(id.action()))
                .toList();
    }

    private void start() {
        start(
                world.pick(MEMBERS),
                world.pick(VENUES),
                world.chance(2) ? Optional.empty() : Optional.of(world.chance(2) ? Level.MEDIUM : EngineName.MINIMAX),
                world.chance(2) ? Optional.empty() : Optional.of(REMINDING_CLOCK));
    }

    /** Players walk away from a third of the games, which leaves those to their clocks. */
    private boolean holdsInterest(Match match) {
        return match.isLive()
                ? match.id() % 3 != 0 || match.game().map(Game::canAbort).orElse(true)
                : world.chance(8);
    }

    private void press(Message message, MessageBody seen) {
        Optional<Long> toMove = world.matchIn(seen)
                .flatMap(Match::game)
                .flatMap(game -> game.seats().memberAt(game.position().turn()));
        if (!buttons(seen).isEmpty()) {
            press(
                    toMove.filter(member -> !world.chance(6)).orElseGet(() -> world.pick(MEMBERS)),
                    message,
                    world.pick(buttons(seen)));
        }
    }
}
