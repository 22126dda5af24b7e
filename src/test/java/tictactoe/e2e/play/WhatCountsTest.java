package tictactoe.e2e.play;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.beat;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.challenge;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.moderate;
import static tictactoe.e2e.Scenes.openChallenge;
import static tictactoe.e2e.Scenes.pair;
import static tictactoe.e2e.Scenes.playInTurn;
import static tictactoe.e2e.Scenes.posted;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.e2e.Scenes.tournament;
import static tictactoe.standin.Patience.eventually;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.rules.Variant;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

class WhatCountsTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot(Map.of("TICTACTOE_STARTS_PER_MINUTE", "0"));

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");

    @Test
    void aChallengeSaysWhoMovesFirstOnlyIfItsSenderChose() {
        assertThat(challengeWith("me").text()).contains(ada.mention() + " moves first");
        assertThat(challengeWith("opponent").text()).contains(bo.mention() + " moves first");
        assertThat(challengeWith("random").text()).doesNotContain("first");

        var open = posted(ada.command(channel, "tictactoe")
                .with("open", true)
                .with("first", "opponent")
                .send());
        assertThat(open.text()).contains("Whoever accepts moves first");
    }

    @Test
    void aGameOverThePairsCapSaysSoFromItsFirstBoard() {
        for (int game = 0; game < 9; game++) {
            beat(ada, bo, channel);
        }
        var offeredAsRated = challenge(ada, bo, guild.channel());
        var tenth = beat(ada, bo, channel);
        assertThat(tenth.text()).contains("Ratings").doesNotContain("Not rated");

        bo.press(offeredAsRated, "Accept");
        assertThat(offeredAsRated.text()).contains("daily limit");
        var open = openChallenge(ada, guild.channel());
        bo.press(open, "Accept");
        assertThat(open.text()).contains("daily limit");
        ada.press(tenth, "Rematch");
        assertThat(posted(bo.press(tenth, "Rematch")).text()).contains("daily limit");
        assertThat(pair(ada, bo, tournament(ada, guild.channel(), Variant.CLASSIC))
                        .text())
                .contains("daily limit");
        assertThat(challenge(ada, bo, guild.channel()).text()).contains("Not rated ·", "daily limit");

        BOT.restart();
        playInTurn(open, ada, bo, 1, 4, 2, 5, 3);
        assertThat(open.text()).contains("daily limit").doesNotContain("Ratings");
    }

    @Test
    void aChangedLevelNamesTheOneThatCounts() {
        var game = botGame(ada, channel, "easy");
        ada.play(game, 1);
        assertThat(game.text()).doesNotContain("counts");

        told(ada.command(channel, "difficulty").with("level", "unbeatable").send());

        eventually(() -> assertThat(game.text()).contains("unbeatable · counts as easy"));
    }

    @Test
    void aGameThatBeganAgainstAnEngineCountsForNoLevel() {
        var game = posted(
                ada.command(channel, "tictactoe").with("engine", "random").send());
        ada.play(game, 1);

        told(ada.command(channel, "difficulty").with("level", "unbeatable").send());

        eventually(() -> assertThat(game.text()).contains("counts for no level"));
    }

    @Test
    void abortingATournamentGameMustBeConfirmed() {
        var game = pair(ada, bo, tournament(ada, channel, Variant.CLASSIC));

        var question = told(ada.press(game, "Abort"));
        assertThat(question.text()).contains("forfeit");
        assertThat(game.controls()).contains("Abort");
        ada.press(question, "Confirm");

        eventually(() -> assertThat(game.controls()).doesNotContain("Abort"));
    }

    @Test
    void theOfferAsksTooAndAnAbortThatCrossedAMoveIsNoLoss() {
        var standings = tournament(ada, channel, Variant.CLASSIC);
        var game = pair(ada, bo, standings);
        var offer = told(ada.press(standings, "Join"));
        ada.press(offer, "Abort");
        var x = game.text().contains("Your move, " + ada.mention()) ? ada : bo;
        playInTurn(game, x, x.equals(ada) ? bo : ada, 1, 5);

        ada.press(offer, "Confirm");
        ada.press(offer, "Resign");

        assertThat(offer.text()).contains("forfeit", "rated");
        assertThat(game.controls()).contains("Resign");
        ada.press(offer, "Confirm");
        eventually(() -> assertThat(game.text()).contains("resigned"));
    }

    @Test
    void abortingAFriendlyGameAsksNothing() {
        var game = duel(ada, bo, channel);

        ada.press(game, "Abort");

        assertThat(game.text()).contains("aborted");
    }

    @Test
    void thePanelOffersNoStartWhereNoneIsAllowed() {
        moderate(bo, channel, "channel", Map.of("channel", channel, "allow", false));

        var panel = told(ada.press(told(ada.command(channel, "help").send()), "New game"));

        assertThat(panel.text()).contains("cannot be started in this channel");
        assertThat(panel.controls()).containsExactly("My games", "Daily puzzle", "Puzzle run");
    }

    @Test
    void thePanelOffersADeniedMemberNothing() {
        moderate(bo, channel, "member", Map.of("member", ada, "allow", false));

        var panel = told(ada.press(told(ada.command(channel, "help").send()), "New game"));

        assertThat(panel.text()).contains("A moderator has stopped you");
        assertThat(panel.controls()).isEmpty();
    }

    private Message challengeWith(String first) {
        return posted(ada.command(guild.channel(), "tictactoe")
                .with("opponent", bo)
                .with("first", first)
                .send());
    }
}
