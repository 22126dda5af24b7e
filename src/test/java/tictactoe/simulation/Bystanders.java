package tictactoe.simulation;

import java.util.List;
import java.util.Map;
import tictactoe.common.Venue;
import tictactoe.game.Match;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Options;
import tictactoe.rules.Variant;

/** Members who ask for what the {@link Crowd} seldom comes to: a deferred answer, or a public message from a private one. */
record Bystanders(World world) {
    void act(boolean tournaments) {
        long member = world.pick(Crowd.MEMBERS);
        Venue venue = world.pick(Venues.OF_GAMES);
        switch (world.random.nextInt(tournaments ? 5 : 4)) {
            case 0 -> watch(member, venue);
            case 1 -> pressInPrivate(member, venue, ButtonId.of(Action.SHARE_STATS, member));
            case 2 -> onALiveBoard(Action.HINT);
            case 3 -> onALiveBoard(Action.SHOW_BOARD);
            default -> pressInPrivate(member, venue, ButtonId.of(Action.TOURNAMENT, Variant.DEFAULT.code()));
        }
    }

    void watch(long member, Venue venue) {
        new Crowd(world).type(member, venue, "watch", Options.of("", Map.of("x", "minimax", "o", "random")));
    }

    private void onALiveBoard(Action action) {
        List<Message> boards = world.discord.messages.values().stream()
                .filter(message ->
                        !message.deleted && message.button(Action.CELL).isPresent())
                .toList();
        if (boards.isEmpty()) {
            return;
        }
        Message board = world.pick(boards);
        Match match = world.matchIn(board.body()).orElseThrow();
        long player = world.pick(match.members());
        if (action == Action.SHOW_BOARD) {
            pressInPrivate(
                    player,
                    world.chance(3) ? world.pick(Venues.OF_GAMES) : match.venue(),
                    ButtonId.of(action, match.id()));
        } else {
            board.button(action).ifPresent(button -> new Crowd(world).press(player, board, button));
        }
    }

    private void pressInPrivate(long member, Venue venue, ButtonId button) {
        new Crowd(world).press(member, world.discord.privateMessageIn(venue.channel()), button);
    }
}
