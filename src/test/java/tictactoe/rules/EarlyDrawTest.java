package tictactoe.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class EarlyDrawTest {
    @Test
    void aGridEndsExactlyWhenNoWayOfPlayingOnMakesALine() {
        Random random = new Random(1);
        int stopped = 0;
        for (int game = 0; game < 150; game++) {
            History moves = Positions.randomGame(Variant.FOUR, random);
            for (int ply = 9; ply < moves.length(); ply++) {
                Position position = moves.upTo(ply).position();
                assertThat(position.endsTheGame()).as("%s", position).isEqualTo(!anyoneCanWin(position));
                stopped += position.endsTheGame() ? 1 : 0;
            }
        }
        assertThat(stopped).isPositive();
    }

    @Test
    void theClassicBoardIsPlayedOut() {
        assertThat(Positions.diagram("XOX XOO OX.").endsTheGame()).isFalse();
    }

    private static boolean anyoneCanWin(Position position) {
        return position.win().isPresent()
                || position.moves().stream().anyMatch(cell -> anyoneCanWin(position.play(cell)));
    }
}
