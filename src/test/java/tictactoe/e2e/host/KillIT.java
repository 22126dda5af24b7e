package tictactoe.e2e.host;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.standin.Patience.eventually;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.e2e.BotProcess;
import tictactoe.standin.Answer;
import tictactoe.standin.Button;
import tictactoe.standin.Discord;
import tictactoe.standin.Member;
import tictactoe.standin.Message;
import tictactoe.standin.Patience;

/** {@code kill -9} in the middle of play, again and again. */
class KillIT {
    private static final int KILLS = 8;
    private static final int GAMES = 4;

    /** X wins with the last free cell. */
    private static final List<Integer> MOVES = List.of(1, 2, 3, 4, 6, 5, 8, 7, 9);

    @AutoClose
    private final Discord discord = new Discord();

    private final Random random = new Random(1);

    @TempDir
    private Path folder;

    @Test
    void noMoveThatWasShownIsLost() throws Exception {
        List<Duel> interrupted = List.of();
        for (int kills = 0; kills <= KILLS; kills++) {
            try (var bot = new BotProcess(discord, folder, Map.of("DISCORD_TOKEN", Discord.TOKEN))) {
                bot.awaitReady();
                interrupted.forEach(Duel::checkAndFinish);
                if (kills < KILLS) {
                    interrupted = Stream.generate(Duel::new).limit(GAMES).toList();
                    killDuring(interrupted, bot);
                }
            }
        }
        discord.assertNoComplaints();
    }

    private void killDuring(List<Duel> duels, BotProcess bot) throws InterruptedException {
        var answers = new CountDownLatch(1 + random.nextInt(GAMES * 5));
        duels.forEach(duel -> duel.playOn(answers));
        assertThat(answers.await(Patience.LIMIT.toSeconds(), TimeUnit.SECONDS)).isTrue();
        bot.kill();
        duels.forEach(Duel::giveUp);
    }

    /** Two members who click as soon as they see an answer. */
    private final class Duel {
        private final List<Member> players = List.of(discord.member("ada"), discord.member("bo"));
        private final Message game =
                duel(players.get(0), players.get(1), discord.guild().channel());
        private final Button opening = game.cell(MOVES.get(0));
        private CompletableFuture<Answer> pending;
        private boolean stopped;
        private int mostShown;

        synchronized void playOn(CountDownLatch answers) {
            pending = click();
            pending.thenRunAsync(() -> answered(answers));
        }

        synchronized void giveUp() {
            stopped = true;
            pending.cancel(false);
        }

        /** A click from the first turn places nothing later on, and repaints the board from the database. */
        synchronized void checkAndFinish() {
            int shown = Math.max(mostShown, marks(game.cells()));
            assertThat(players.get(0).click(game, opening).kind()).isEqualTo(Answer.Kind.EDIT);
            assertThat(marks(game.cells())).as("the marks in:%n%s", game).isBetween(shown, shown + 1);

            eventually(() -> {
                click().join();
                assertThat(game.board()).isEqualTo("xoxooxoxx");
            });
        }

        private synchronized void answered(CountDownLatch answers) {
            mostShown = Math.max(mostShown, marks(game.cells()));
            answers.countDown();
            if (!stopped && mostShown < MOVES.size() - 1) {
                playOn(answers);
            }
        }

        private CompletableFuture<Answer> click() {
            var cells = game.cells();
            int ply = Math.min(marks(cells), MOVES.size() - 1);
            return players.get(ply % 2).clickAsync(game, cells.get(MOVES.get(ply) - 1));
        }

        private static int marks(List<Button> cells) {
            return (int) cells.stream()
                    .filter(cell -> List.of("❌", "⭕").contains(cell.emoji()))
                    .count();
        }
    }
}
