package tictactoe.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.duel;

import java.io.IOException;
import java.nio.file.Path;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Faults;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;

/** The JVM's flight recorder tells which files were synced. */
class PowerCutTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");

    @Test
    void aMoveIsOnTheDiskBeforeDiscordHearsOfIt(@TempDir Path folder) throws IOException {
        var game = duel(ada, bo, channel, 1);
        var events = folder.resolve("events.jfr");

        try (var recording = new Recording()) {
            recording.enable("jdk.FileForce").withoutThreshold();
            recording.start();
            var hold = discord.faults().hold(Faults.CALLBACK);
            var answer = bo.clickAsync(game, game.cell(5));
            hold.awaitArrival();
            recording.stop();
            hold.release();
            answer.join();
            recording.dump(events);

            assertThat(RecordingFile.readAllEvents(events))
                    .filteredOn(event -> event.hasField("path"))
                    .extracting(event -> event.getString("path"))
                    .contains(BOT.database().toRealPath() + "-wal");
        }
    }
}
