package tictactoe.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static tictactoe.e2e.Scenes.assertOver;
import static tictactoe.e2e.Scenes.assertRefused;
import static tictactoe.e2e.Scenes.beat;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.moderate;
import static tictactoe.e2e.Scenes.posted;
import static tictactoe.e2e.Scenes.stats;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.standin.Patience.eventually;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import net.dv8tion.jda.api.events.interaction.command.UserContextInteractionEvent;
import net.dv8tion.jda.api.events.interaction.component.ButtonInteractionEvent;
import net.dv8tion.jda.api.hooks.EventListener;
import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import tictactoe.e2e.LoggedErrors;
import tictactoe.platform.db.Ownership;
import tictactoe.platform.runtime.Threads;
import tictactoe.standin.Discord;
import tictactoe.standin.ManualClock;
import tictactoe.standin.Member;
import tictactoe.storage.ScratchPostgres;

/** The game inside a bot that did not let it configure JDA. */
class LibraryTest extends HostFixture {
    @Test
    void aResultSaysAllThatAHostNeeds() {
        host(builder().onResult(results::add));

        beat(ada, bo, channel);
        var botGame = botGame(ada, channel, "unbeatable");
        ada.play(botGame, 5);
        ada.press(botGame, "Hint");
        ada.press(botGame, "Resign");

        eventually(() -> assertThat(results).hasSize(2));
        assertThat(results)
                .extracting(GameResult::guildId, GameResult::channelId, GameResult::board)
                .containsOnly(tuple(OptionalLong.of(guild.id()), channel.id(), "3x3"));
        assertThat(results)
                .extracting(
                        GameResult::playerIds,
                        GameResult::winnerId,
                        GameResult::level,
                        GameResult::cause,
                        GameResult::rated,
                        GameResult::assisted)
                .containsExactly(
                        tuple(
                                List.of(ada.id(), bo.id()),
                                OptionalLong.of(ada.id()),
                                Optional.empty(),
                                GameResult.Cause.LINE,
                                true,
                                false),
                        tuple(
                                List.of(ada.id()),
                                OptionalLong.empty(),
                                Optional.of("unbeatable"),
                                GameResult.Cause.RESIGNED,
                                false,
                                true));
    }

    @Test
    void aResultSaysWhetherOnlyItsPlayerSawTheGame() {
        host(builder().onResult(results::add));

        beat(ada, bo, channel);
        var game = told(ada.command(channel, "tictactoe").with("private", true).send());
        ada.play(game, 5);
        ada.press(game, "Resign");

        eventually(() -> assertThat(results).map(GameResult::isPrivate).containsExactly(false, true));
    }

    @Test
    void anAbortedGameIsNoResultAndAListenerThatThrowsStopsNoOther() {
        host(builder()
                .onResult(result -> {
                    throw new IllegalStateException("on purpose");
                })
                .onResult(result -> {
                    throw new NoClassDefFoundError("on purpose");
                })
                .onResult(results::add));

        ada.press(botGame(ada, channel), "Abort");
        beat(ada, bo, channel);
        beat(bo, ada, channel);

        eventually(() ->
                assertThat(results).map(result -> result.winnerId().orElse(0)).containsExactly(ada.id(), bo.id()));
    }

    @Test
    void aListenerThatHangsHoldsUpNothingAndItsResultIsHeardAfterARestart() throws Exception {
        host(builder().onResult(result -> {
            results.add(result);
            if (result.winnerId().equals(OptionalLong.of(ada.id()))) {
                Threads.pause(Duration.ofMinutes(5));
            }
        }));
        beat(ada, bo, channel);
        beat(bo, ada, channel);
        eventually(() -> assertThat(results).hasSize(2));
        long hung = results.get(0).gameId();
        stopHost();
        results.clear();

        host(builder().onResult(results::add));

        eventually(() -> assertThat(results).map(GameResult::gameId).contains(hung));
    }

    @Test
    void thePrefixIsOnTheCommandsAndInTheTexts() {
        host(builder().commandPrefix("ttt-"));

        var help = told(ada.command(channel, "ttt-help").send());

        assertThat(discord.commands().names())
                .contains("tictactoe", "ttt-settings")
                .doesNotContain("settings");
        assertThat(discord.commands().userInstallable()).isEmpty();
        assertThat(help.text()).contains("`/ttt-preferences forget`");
        assertThat(ada.press(help, "Commands").text()).contains("`/tictactoe`", "`/ttt-puzzle`");
    }

    @Test
    void theHostsOwnCommandsAndButtonsAreLeftToIt() {
        var jda = host(
                builder().commandPrefix("ttt-"),
                net.dv8tion.jda.api.interactions.commands.build.Commands.slash("help", "Ours"));
        jda.addEventListener((EventListener) event -> {
            if (event instanceof SlashCommandInteractionEvent command
                    && command.getName().equals("help")) {
                command.reply("ours")
                        .addComponents(ActionRow.of(
                                net.dv8tion.jda.api.components.buttons.Button.primary("1:shop:1:0:0", "Shop")))
                        .queue();
            } else if (event instanceof ButtonInteractionEvent click) {
                click.reply("shop").queue();
            }
        });

        var help = ada.command(channel, "help").send().message();

        assertThat(help.text()).isEqualTo("ours");
        assertThat(ada.press(help, "Shop").text()).isEqualTo("shop");
    }

    @Test
    void theHostsMenuEntryMayShareANameWithOneOfOurSlashCommands() {
        var jda = host(builder());
        jda.updateCommands()
                .addCommands(net.dv8tion.jda.api.interactions.commands.build.Commands.user("help"))
                .complete();
        jda.addEventListener((EventListener) event -> {
            if (event instanceof UserContextInteractionEvent menu) {
                menu.reply("ours").queue();
            }
        });

        assertThat(ada.userMenu(channel, "help", bo).text()).isEqualTo("ours");
    }

    @Test
    void withoutConfigureModeratorsRolesAndThreadsStillRule() {
        var players = guild.role();
        host(builder());
        moderate(bo, channel, "role", Map.of("role", players, "allow", true));
        moderate(bo, channel, "channel", Map.of("channel", channel, "allow", true));
        var player = ada.withRoles(players);

        assertRefused(channel, () -> ada.command(channel, "tictactoe").send());
        assertRefused(channel, () -> ada.command(channel, "settings reset").send());
        assertRefused(
                channel,
                () -> player.command(channel, "tictactoe")
                        .with("opponent", bo.as(Member.Standing.STRANGER))
                        .send());
        botGame(player, guild.thread(channel));
        posted(player.userMenu(channel, "Play tic-tac-toe", bo));
        posted(player.command(channel, "tournament").send());
    }

    @Test
    void withoutConfigureAUserInstallPlaysAnywhere() {
        host(builder().userInstall(true));

        for (var place : List.of(discord.guildWithoutBot().channel(), discord.groupDm())) {
            assertThat(beat(ada, bo, place).text()).contains("wins");
        }
    }

    @Test
    void addedToShardsThatAreReadyItRunsTheClocksOfAll() {
        var manager = HostConnection.sharded(discord).build();
        closers.push(manager::shutdown);
        eventually(() -> assertThat(manager.getStatuses().values()).hasSize(2).containsOnly(JDA.Status.CONNECTED));
        var games = open(builder().onResult(results::add));
        manager.addEventListener(games.listener());
        manager.getShardById(0).updateCommands().addCommands(games.commands()).complete();
        var game = duel(ada, bo, onOtherShard, 1, 5);

        // Any event is a sign of life, as a heartbeat would be.
        eventually(() -> {
            clock.advance(Duration.ofMinutes(1));
            bo.command(onOtherShard, "help").send();
            assertThat(results).map(GameResult::cause).containsExactly(GameResult.Cause.TIMED_OUT);
        });
        eventually(() -> assertOver(game));
    }

    @Test
    void closingLeavesNoThreadAndNoSystemProperty() throws Exception {
        var properties = Map.copyOf(System.getProperties());
        var before = Thread.getAllStackTraces().keySet();
        host(builder().onResult(results::add));
        beat(ada, bo, channel);
        eventually(() -> assertThat(results).isNotEmpty());

        closers.pop().close();

        eventually(() -> assertThat(Thread.getAllStackTraces().keySet())
                .filteredOn(thread -> !before.contains(thread))
                .map(Thread::getName)
                .allMatch(LibraryTest::isTheHostsOrTheStandIns));
        assertThat(System.getProperties().keySet())
                .filteredOn(name -> !properties.containsKey(name))
                .isSubsetOf("user.timezone");
    }

    @Test
    void aHostsFlywayAndTheGameSharePostgresWhicheverComesFirst() throws IOException {
        try (var postgres = new ScratchPostgres()) {
            closers.push(() -> Jdbi.create(postgres.url())
                    .useHandle(handle -> handle.execute("DROP SCHEMA tictactoe_games CASCADE")));
            TicTacToe.builder().databaseUrl(postgres.url()).build().close();
            Files.writeString(folder.resolve("V1__shop.sql"), "CREATE TABLE games (title TEXT)");
            var flyway = Flyway.configure()
                    .dataSource(postgres.url(), null, null)
                    .locations("filesystem:" + folder, "classpath:db/migration")
                    .load();
            assertThat(flyway.migrate().migrationsExecuted).isOne();

            host(builder().databaseUrl(postgres.url()));

            beat(ada, bo, channel);
            assertThat(stats(ada, channel)).contains("won 1");
            flyway.validate();
        }
    }

    @Test
    void underAnotherApplicationItSaysSoAndChangesNothing() throws Exception {
        host(builder());
        var game = duel(ada, bo, channel, 1, 5);
        stopHost();
        byte[] before = Files.readAllBytes(folder.resolve("games.db"));
        var errors = new LoggedErrors();
        errors.start();
        closers.push(errors::stop);
        var later = new ManualClock();
        later.advance(Duration.ofDays(40));

        try (var other = new Discord(2);
                var games = builder().clock(later).build()) {
            var place = other.guild().channel();
            var jda = HostConnection.single(other)
                    .useSharding(0, 2)
                    .addEventListeners(games.listener())
                    .build()
                    .awaitReady();
            jda.updateCommands().addCommands(games.commands()).complete();
            other.member("cy").command(place, "tictactoe").sendAsync().cancel(false);
            // Longer than any periodic task waits for its first round.
            Threads.pause(Duration.ofSeconds(2));
            jda.shutdownNow();

            String problem = games.problem().orElseThrow();
            assertThatThrownBy(() -> games.forget(ada.id()))
                    .isExactlyInstanceOf(IllegalStateException.class)
                    .hasMessage(problem);
            assertThat(problem)
                    .contains("" + discord.bot().id(), "" + other.bot().id(), "adopt");
            assertThat(errors.drain())
                    .filteredOn(line -> line.contains(problem))
                    .hasSize(1);
            assertThat(other.rest().count("^POST ")).isZero();
        }

        assertThat(folder.resolve("games.db")).hasBinaryContent(before);
        host(builder());
        ada.play(game, 9);
        assertThat(game.board()).isEqualTo("x...o...x");
    }

    @Test
    void adoptFindsTheGamesOwnSchemaInPostgres() {
        try (var postgres = new ScratchPostgres()) {
            closers.push(() -> Jdbi.create(postgres.url())
                    .useHandle(handle -> handle.execute("DROP SCHEMA tictactoe_games CASCADE")));
            String url = postgres.url().replaceFirst("currentSchema=\\w+&", "");
            TicTacToe.builder().databaseUrl(url).build().close();
            Ownership.claim(url, 7);

            assertThat(Ownership.transfer(url, discord.bot().id())).hasValue(7);

            host(builder().databaseUrl(url));
            beat(ada, bo, channel);
        }
    }

    @Test
    void aBadSettingIsNamed() {
        assertThatThrownBy(() -> builder().commandPrefix("TTT ")).hasMessageContaining("commandPrefix");
        assertThatThrownBy(() -> builder().moveTimeout(Duration.ZERO)).hasMessageContaining("moveTimeout");
        assertThatThrownBy(() -> builder().difficulty("brutal")).hasMessageContaining("unbeatable");
        assertThatThrownBy(() -> builder().language("xx").build()).hasMessageContaining("pt-BR");
        assertThatThrownBy(() -> builder().databaseUrl("mysql://me:secret@db/games"))
                .hasMessageNotContaining("secret");
    }

    @Test
    void aDatabaseOrALanguageThatCannotBeUsedIsOneOfTheJdksExceptions() throws IOException {
        Files.writeString(folder.resolve("games.db"), "This is no database, and never was one.");
        Files.writeString(folder.resolve("de.properties"), "no.such.key = x");

        assertThatThrownBy(() -> builder().build())
                .isExactlyInstanceOf(IllegalStateException.class)
                .hasMessageContaining("games.db");
        assertThatThrownBy(() -> builder().languageFolder(folder).build())
                .isExactlyInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("no.such.key");
    }

    private static boolean isTheHostsOrTheStandIns(String thread) {
        return thread.matches(
                "(JDA|OkHttp|Okio|ForkJoin|WebSocket|pool-|CompletableFuture|ReadingThread|WritingThread).*");
    }
}
