package tictactoe.lineup;

import java.util.random.RandomGenerator;
import tictactoe.engine.Engine;
import tictactoe.rules.History;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.rules.Variant;

/** The first engine's results in games with sides alternating. */
public record Duel(int wins, int draws, int losses) {
    public static Duel play(Variant variant, Engine first, Engine second, int games, RandomGenerator random) {
        int wins = 0;
        int draws = 0;
        for (int game = 0; game < games; game++) {
            Mark side = Mark.atPly(game);
            Position end = game(variant, first, side, second, random).position();
            if (end.win().isEmpty()) {
                draws++;
            } else if (isWonBy(side, end)) {
                wins++;
            }
        }
        return new Duel(wins, draws, games - wins - draws);
    }

    static History game(Variant variant, Engine first, Mark side, Engine second, RandomGenerator random) {
        History game = History.empty(variant);
        while (!game.position().endsTheGame()) {
            Engine mover = game.position().turn() == side ? first : second;
            game = game.play(mover.decide(game.position(), random).cell());
        }
        return game;
    }

    static boolean isWonBy(Mark side, Position position) {
        return position.win().filter(win -> win.winner() == side).isPresent();
    }

    /** Per cent of the points, with a half for a draw. */
    public double score() {
        return 100 * (wins + draws / 2.0) / (wins + draws + losses);
    }

    /** Per cent of the games. */
    double decided() {
        return 100.0 * (wins + losses) / (wins + draws + losses);
    }

    /** Per cent of the decided games. */
    double won() {
        return 100.0 * wins / (wins + losses);
    }
}
