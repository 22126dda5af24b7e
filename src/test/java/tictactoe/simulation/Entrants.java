package tictactoe.simulation;

import java.util.List;
import java.util.Map;
import tictactoe.discord.dispatch.Options;
import tictactoe.discord.view.ButtonId.Action;
import tictactoe.game.Match;
import tictactoe.game.MoveClock;
import tictactoe.simulation.SimulatedDiscord.Message;

/** Members who open, join, leave and end tournaments, and ask for their next game. The {@link Crowd} plays the games. */
record Entrants(World world) {
    private static final List<Long> MEMBERS = List.of(101L, 102L, 103L, 105L, 106L);

    void act() {
        if (offering(Action.JOIN).isEmpty() || world.chance(15)) {
            open(world.pick(MEMBERS));
        } else if (world.chance(2) && !offering(Action.NEXT_GAME).isEmpty()) {
            Message board = world.pick(offering(Action.NEXT_GAME));
            world.matchIn(board.body())
                    .map(Match::members)
                    .orElseThrow()
                    .forEach(player -> press(player, board, Action.NEXT_GAME));
        } else {
            Action action = world.chance(8) ? world.pick(List.of(Action.LEAVE, Action.END)) : Action.JOIN;
            press(world.pick(MEMBERS), world.pick(offering(Action.JOIN)), action);
        }
    }

    void open(long member) {
        MoveClock clock = world.chance(2) ? Crowd.REMINDING_CLOCK : MoveClock.HALF_MINUTE;
        Options options = Options.of("", Map.of("board", "3x3", "minutes", "1", "clock", clock.id()));
        world.bot.receive(world.discord.command(member, Crowd.VENUES.get(0), "tournament", options));
    }

    void press(long member, Message message, Action action) {
        Crowd.buttons(message.body()).stream()
                .filter(button -> button.action() == action)
                .forEach(button -> new Crowd(world).press(member, message, button));
    }

    private List<Message> offering(Action action) {
        return world.discord.messages.values().stream()
                .filter(message -> !message.deleted && !message.ephemeral)
                .filter(message -> Crowd.buttons(message.body()).stream().anyMatch(id -> id.action() == action))
                .toList();
    }
}
