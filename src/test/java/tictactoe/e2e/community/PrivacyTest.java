package tictactoe.e2e.community;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.EMPTY;
import static tictactoe.e2e.Scenes.assertOver;
import static tictactoe.e2e.Scenes.assertRefused;
import static tictactoe.e2e.Scenes.beat;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.challenge;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.moderate;
import static tictactoe.e2e.Scenes.openChallenge;
import static tictactoe.e2e.Scenes.pair;
import static tictactoe.e2e.Scenes.playInTurn;
import static tictactoe.e2e.Scenes.playOut;
import static tictactoe.e2e.Scenes.playToTheEnd;
import static tictactoe.e2e.Scenes.posted;
import static tictactoe.e2e.Scenes.puzzle;
import static tictactoe.e2e.Scenes.stats;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.e2e.Scenes.tournament;
import static tictactoe.standin.Patience.eventually;

import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.feature.puzzle.PuzzleCalendar;
import tictactoe.rules.Variant;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;
import tictactoe.standin.Message;
import tictactoe.storage.Traces;

/** Opting out of challenges, and being forgotten. */
class PrivacyTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");
    private final Member cy = discord.member("cy");

    @Test
    void aMemberWhoOptedOutCannotBeChallengedAnywhereButCanStillPlay() {
        allowChallenges(bo, false);
        BOT.restart();

        for (var place : List.of(channel, discord.guild().channel(), discord.groupDm())) {
            assertThat(assertRefused(place, ada.command(place, "tictactoe").with("opponent", bo)::send)
                            .text())
                    .contains("not to be challenged");
        }
        assertRefused(channel, () -> ada.userMenu(channel, "Play tic-tac-toe", bo));
        assertOver(beat(bo, ada, channel));

        allowChallenges(bo, true);
        assertThat(challenge(ada, bo, channel).controls()).contains("Accept");
    }

    @Test
    void nothingIsErasedWithoutConfirm() {
        beat(ada, bo, channel);

        var question = told(ada.command(channel, "preferences forget").send());

        assertThat(question.controls()).containsExactly("Confirm");
        assertThat(stats(ada, channel)).contains("1662?");
    }

    @Test
    void forgettingEndsLiveGamesAndChallengesEverywhere() {
        var game = duel(ada, bo, channel, 1, 5);
        var solo = botGame(ada, discord.dmWithBot());
        var sent = openChallenge(ada, discord.guild().channel());
        var received = challenge(cy, ada, guild.channel());

        forget(ada);

        eventually(() -> {
            assertOver(game);
            assertOver(solo);
            assertThat(List.of(sent, received)).flatMap(Message::controls).isEmpty();
        });
        assertThat(List.of(game, solo, sent, received))
                .map(Message::text)
                .noneMatch(text -> text.contains(ada.mention()));
        assertThat(duel(bo, ada, channel).board()).isEqualTo(EMPTY);
    }

    @Test
    void forgettingErasesRatingsAndPreferencesAndLeavesTheOpponentsRecordWhole() {
        beat(ada, bo, channel);
        allowChallenges(ada, false);
        ada.command(channel, "difficulty").with("level", "hard").send();
        var opponentsStats = stats(bo, channel);

        forget(ada);

        assertThat(stats(ada, channel)).contains("No finished games");
        assertThat(stats(bo, channel)).isEqualTo(opponentsStats).contains("1338?");
        assertThat(bo.command(channel, "leaderboard").send().text())
                .contains(bo.mention())
                .doesNotContain(ada.mention());
        assertThat(challenge(bo, ada, channel).controls()).contains("Accept");
        assertThat(botGame(ada, channel).text()).contains("medium");
    }

    @Test
    void anOldBoardCanBeReviewedWithoutTheirNameButNotPlayedAgain() {
        var game = beat(ada, bo, channel);

        forget(ada);

        assertThat(told(bo.press(game, "Review")).text())
                .contains("a former player", bo.mention())
                .doesNotContain(ada.mention());
        assertThat(assertRefused(channel, () -> bo.press(game, "Rematch")).text())
                .contains("erased");
        assertRefused(channel, () -> ada.press(game, "Rematch"));
    }

    @Test
    void afterUsingEveryFeatureOnlyADenialAndTheDaysLimitsHaveTheIdAndNothingHasTheirChats() throws SQLException {
        var chats = List.of(discord.dmWithBot(), discord.dmBetweenFriends(), discord.groupDm());
        allowChallenges(ada, true);
        moderate(cy, channel, "limits", Map.of("cooldown", 1));
        var clear = moderate(cy, channel, "clear-records", Map.of("member", ada));
        cy.as(Member.Standing.MANAGER).press(clear, "Confirm");
        moderate(cy, discord.guild().channel(), "member", Map.of("member", ada, "allow", false));
        playOut(ada, puzzle(ada, channel), PuzzleCalendar.dayOf(BOT.clock().instant()));
        var won = tournament(ada, channel, Variant.CLASSIC);
        for (var rival : List.of(bo, cy)) {
            var game = pair(ada, rival, won);
            rival.press(told(rival.press(game, "Abort")), "Confirm");
        }
        ada.press(won, "End");
        moderate(cy, channel, "limits", Map.of("cooldown", 0));
        var running = tournament(ada, guild.channel(), Variant.CLASSIC);
        bo.press(told(bo.press(pair(ada, bo, running), "Abort")), "Confirm");
        pair(ada, cy, running);
        ada.press(
                posted(ada.command(guild.channel(), "tournament")
                        .with("starts-in", "2h")
                        .send()),
                "Join");
        for (int games = 0; games < 50 && !stats(ada, channel).contains("Highest cleared"); games++) {
            playToTheEnd(ada, botGame(ada, guild.channel(), "easy"));
        }
        for (var place :
                Stream.concat(Stream.of(guild.channel()), chats.stream()).toList()) {
            ada.command(place, "difficulty").with("level", "easy").send();
            var panel = told(ada.press(told(ada.command(place, "help").send()), "New game"));
            ada.pick(panel, "2");
            ada.press(ada.press(panel, "Play the bot").message(), "Abort");
            playToTheEnd(ada, botGame(ada, place));
            botGame(ada, place);
            posted(ada.command(place, "watch")
                    .with("x", "random")
                    .with("o", "random")
                    .send());
            if (place != chats.get(0)) {
                ada.press(beat(ada, bo, place), "Rematch");
                ada.press(challenge(cy, ada, place), "Decline");
                duel(bo, ada, place, 1, 5, 9);
                openChallenge(ada, place);
            }
        }
        var traces = new Traces("jdbc:sqlite:" + BOT.database());
        assertThat(traces.tablesHolding(ada.id()))
                .containsAll(traces.tablesWith("member_id"))
                .contains("games", "exhibitions", "tournaments", "forfeits", "rated_pairs");

        forget(ada);

        assertThat(traces.tablesHolding(ada.id())).containsOnly("denied_members", "activity", "rated_pairs");
        for (var chat : chats) {
            assertThat(traces.tablesHolding(chat.id())).isEmpty();
        }
    }

    @Test
    void boardsInAChatEndAndCanBeReviewedThoughItsIdIsGone() {
        var solo = botGame(ada, discord.dmWithBot());
        var chat = discord.dmBetweenFriends();
        var shared = duel(ada, bo, chat, 1, 5);
        var bosOwn = botGame(bo, chat, "unbeatable");
        BOT.restart();

        forget(ada);

        eventually(() -> assertOver(solo));
        bo.play(shared, 2);
        assertOver(shared);
        assertThat(shared.text()).contains("resigned").doesNotContain(ada.mention());
        var review = told(bo.press(shared, "Review"));
        eventually(() -> assertThat(review.text()).contains("a former player"));
        playInTurn(bosOwn, bo, bo, 1);
    }

    @Test
    void othersPlayOnWhileALongHistoryIsErased() {
        beat(ada, bo, channel);
        var rows = Jdbi.create("jdbc:sqlite:" + BOT.database());
        BOT.stop();
        rows.useHandle(handle -> handle.execute("""
                WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < 50000)
                INSERT INTO games (id, channel_id, server_id, installed, locale, opened_at, message_id, version, variant,
                    live, deadline, side, x_member, o_member, moves, cause, ended_at, rematch)
                SELECT n, channel_id, server_id, installed, locale, opened_at, n, version, variant,
                    live, deadline, side, x_member, o_member, moves, cause, ended_at, rematch
                FROM games, copies WHERE x_member = ?""", ada.id()));
        BOT.restart();
        var question = told(ada.command(channel, "preferences forget").send());

        var answer = ada.clickAsync(question, question.button("Confirm"));
        assertOver(beat(bo, cy, channel));

        answer.join();
        eventually(() -> assertThat(question.text()).contains("has been erased"));
        int left = rows.withHandle(handle -> handle.select("SELECT COUNT(*) FROM games WHERE x_member = ?", ada.id())
                .mapTo(Integer.class)
                .one());
        assertThat(left).isZero();
    }

    private void allowChallenges(Member member, boolean allow) {
        told(member.command(channel, "preferences challenges")
                .with("allow", allow)
                .send());
    }

    private void forget(Member member) {
        var question = told(member.command(channel, "preferences forget").send());
        member.press(question, "Confirm");
        assertThat(question.text()).contains("has been erased");
    }
}
