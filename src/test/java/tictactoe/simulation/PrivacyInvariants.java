package tictactoe.simulation;

import java.util.HashSet;
import java.util.Set;
import tictactoe.game.Match;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Input;

/** Nothing of a private game reaches the channel, or is even sent there, but for a result that its player shares. */
record PrivacyInvariants(World world) {
    void check() {
        for (Exchange request : world.network.exchanges) {
            boolean isPrivate =
                    world.matchIn(request.body).filter(Match::isPrivate).isPresent()
                            || (request.target != null && request.target.ephemeral);
            world.verdict.require(!isPrivate || !request.isByChannel(), "nothing private goes by the channel", request);
        }
        for (World.Sighting seen : world.sightings) {
            world.verdict.require(
                    !seen.match().isPrivate() || seen.message().ephemeral,
                    "no private board is in public",
                    seen.message());
        }
        Set<Long> shared = new HashSet<>();
        for (Message message : world.discord.messages.values()) {
            Interaction cause = message.ephemeral || message.madeBy == null ? null : message.madeBy.interaction;
            if (cause != null && cause.input instanceof Input.Click click && isOnAPrivateBoard(click)) {
                long match = ButtonId.parse(click.customId()).orElseThrow().subject();
                world.verdict.require(
                        cause.presses(Action.SHARE_GAME) && shared.add(match),
                        "a private board posts only its result, once",
                        message);
            }
        }
    }

    private boolean isOnAPrivateBoard(Input.Click click) {
        return world.matchIn(world.discord
                        .messages
                        .get(click.message())
                        .versions
                        .get(0)
                        .body())
                .filter(Match::isPrivate)
                .isPresent();
    }
}
