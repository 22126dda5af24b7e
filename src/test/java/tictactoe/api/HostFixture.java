package tictactoe.api;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.standin.Patience.eventually;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.JDABuilder;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.ManualClock;
import tictactoe.standin.Member;

/** Another bot with the game in it, which does not let the game configure JDA. */
abstract class HostFixture {
    final ManualClock clock = new ManualClock();
    final List<GameResult> results = new CopyOnWriteArrayList<>();
    final Deque<AutoCloseable> closers = new ArrayDeque<>();
    final Discord discord = new Discord(2);
    final Guild guild = discord.guild();
    final Channel channel = guild.channel();
    final Channel onOtherShard = discord.guildOnShard(1).channel();
    final Member ada = discord.member("ada");
    final Member bo = discord.member("bo");

    @TempDir
    Path folder;

    @AfterEach
    void close() throws Exception {
        try (discord) {
            discord.assertNoComplaints();
        } finally {
            while (!closers.isEmpty()) {
                closers.pop().close();
            }
        }
    }

    TicTacToe.Builder builder() {
        return TicTacToe.builder().databaseUrl(url()).clock(clock);
    }

    String url() {
        return "jdbc:sqlite:" + folder.resolve("games.db");
    }

    TicTacToe open(TicTacToe.Builder builder) {
        var games = builder.build();
        closers.push(games);
        return games;
    }

    JDA host(TicTacToe.Builder builder, CommandData... own) {
        var games = builder.build();
        var jda = connect(games, UnaryOperator.identity());
        jda.updateCommands().addCommands(games.commands()).addCommands(own).complete();
        return jda;
    }

    JDA connect(TicTacToe games, UnaryOperator<JDABuilder> prepare) {
        var jda = prepare.apply(HostConnection.single(discord))
                .useSharding(0, 2)
                .addEventListeners(games.listener())
                .build();
        closers.push(jda::shutdownNow);
        closers.push(games);
        eventually(() -> assertThat(games.problem()).isEmpty());
        return jda;
    }

    void stopHost() throws Exception {
        closers.pop().close();
        closers.pop().close();
    }

    /** A column of the only game. */
    <T> Optional<T> stored(String column, Class<T> type) {
        return Jdbi.create(url())
                .withHandle(handle -> handle.select("SELECT " + column + " FROM games")
                        .mapTo(type)
                        .findOne());
    }
}
