package tictactoe.feature.agenda;

import java.time.Instant;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Predicate;
import tictactoe.common.Named;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.rules.Mark;

/** A match as it stands for one member. */
record Item(Match match, long member, Status status) {
    /** Those that wait for the member come first, and within each part whatever runs out soonest. */
    static final Comparator<Item> ORDER = Comparator.comparing(
                    (Item item) -> !item.status().waitsForMember())
            .thenComparing(item -> item.status() == Status.PUT_ASIDE)
            .thenComparing(item -> item.match().stage().deadline());

    enum Status implements Named {
        YOUR_MOVE,
        CHALLENGED,
        OFFERED,
        THEIR_MOVE,
        CHALLENGING,
        OFFERING,
        PUT_ASIDE;

        boolean waitsForMember() {
            return this == YOUR_MOVE || this == CHALLENGED || this == OFFERED;
        }
    }

    /** Empty if nothing more can come of the match. */
    static Optional<Item> of(Match match, long member) {
        return statusOf(match, member).map(status -> new Item(match, member, status));
    }

    /** Empty against the bot, and for an open challenge. */
    Optional<Long> opponent() {
        return match.members().stream().filter(other -> other != member).findFirst();
    }

    /** Neither the bot's turn nor a game that is put aside has one. */
    Optional<Instant> deadline() {
        return match.stage().isTimed() && match.game().flatMap(Game::botToMove).isEmpty()
                ? Optional.of(match.stage().deadline())
                : Optional.empty();
    }

    private static Optional<Status> statusOf(Match match, long member) {
        Game game = match.game().orElse(null);
        if (game == null) {
            Status status = match.isChallengeFrom(member) ? Status.CHALLENGING : Status.CHALLENGED;
            return match.isLive() ? Optional.of(status) : Optional.empty();
        }
        Predicate<Mark> isOwn = side -> game.seats().memberAt(side).equals(Optional.of(member));
        if (game.isLive()) {
            return Optional.of(isOwn.test(game.position().turn()) ? Status.YOUR_MOVE : Status.THEIR_MOVE);
        }
        if (game.isPutAside()) {
            return Optional.of(Status.PUT_ASIDE);
        }
        if (game.seats().hasErased()) {
            return Optional.empty();
        }
        return game.ending()
                .orElseThrow()
                .rematch()
                .asker()
                .map(asker -> isOwn.test(asker) ? Status.OFFERING : Status.OFFERED);
    }
}
