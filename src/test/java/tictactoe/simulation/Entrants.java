package tictactoe.simulation;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import tictactoe.discord.FrontEnd;
import tictactoe.discord.command.TournamentCommand;
import tictactoe.discord.view.ButtonId.Action;
import tictactoe.game.Match;
import tictactoe.rules.Variant;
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
        FrontEnd frontEnd = world.bot.frontEnd();
        var command = new TournamentCommand(frontEnd.services().tournaments(), frontEnd.notices(), frontEnd.boards());
        Optional<Duration> clock = Optional.of(Crowd.REMINDING_CLOCK).filter(longer -> world.chance(2));
        world.bot.receive(
                world.discord.interaction(member, Crowd.VENUES.get(0), null, false),
                interaction -> command.open(interaction, Variant.CLASSIC, 1, clock));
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
