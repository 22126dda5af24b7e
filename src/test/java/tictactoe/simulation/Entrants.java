package tictactoe.simulation;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import tictactoe.game.Match;
import tictactoe.game.MoveClock;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Options;

/** Members who open, join, leave and end tournaments, and ask for their next game. The {@link Crowd} plays the games. */
record Entrants(World world) {
    /** Long enough to be still open when everything else has come to rest. */
    static final int LONG_MINUTES = 30;

    static final List<Long> MEMBERS = List.of(101L, 102L, 103L, 105L, 106L);

    void act() {
        if (offering(Action.JOIN).isEmpty() || world.chance(15)) {
            open(world.pick(MEMBERS), world.chance(4) ? LONG_MINUTES : 1);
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

    /** Fills a tournament at once, so that it has results by the time that somebody leaves. */
    void gather() {
        open(world.pick(MEMBERS), world.chance(2) ? LONG_MINUTES : 1);
        world.time.runFor(Duration.ofSeconds(1));
        offering(Action.JOIN).forEach(standings -> MEMBERS.forEach(member -> press(member, standings, Action.JOIN)));
    }

    /** Opens a sign-up for a tournament of a minute, which all join. */
    void signUpFor(Duration wait) {
        Options options = Options.of(
                "",
                Map.of(
                        "board",
                        "3x3",
                        "minutes",
                        "1",
                        "clock",
                        MoveClock.HALF_MINUTE.id(),
                        "starts-in",
                        wait.toSeconds() + "s"));
        new Crowd(world).type(world.pick(MEMBERS), Venues.MAIN, "tournament", options);
        world.time.runFor(Duration.ofSeconds(1));
        offering(Action.SIGN_UP).forEach(sheet -> MEMBERS.forEach(member -> press(member, sheet, Action.SIGN_UP)));
    }

    void someoneLeavesForGood() {
        leaveForGood(world.pick(MEMBERS));
    }

    /** They have themselves erased, once whatever they did before has been dealt with. */
    void leaveForGood(long member) {
        world.leavers.add(member);
        world.time.after(
                5000,
                () -> new Crowd(world)
                        .press(
                                member,
                                world.discord.privateMessageIn(Venues.MAIN.channel()),
                                ButtonId.of(Action.CONFIRM, member)));
    }

    void open(long member, int minutes) {
        MoveClock clock = world.chance(2) ? Crowd.REMINDING_CLOCK : MoveClock.HALF_MINUTE;
        Options options = Options.of("", Map.of("board", "3x3", "minutes", "" + minutes, "clock", clock.id()));
        new Crowd(world).type(member, Venues.MAIN, "tournament", options);
    }

    void press(long member, Message message, Action action) {
        message.button(action).ifPresent(button -> new Crowd(world).press(member, message, button));
    }

    private List<Message> offering(Action action) {
        return world.discord.messages.values().stream()
                .filter(message -> !message.deleted && !message.ephemeral)
                .filter(message -> message.button(action).isPresent())
                .toList();
    }
}
