package tictactoe.e2e.play;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.moderate;
import static tictactoe.e2e.Scenes.playInTurn;
import static tictactoe.e2e.Scenes.posted;
import static tictactoe.e2e.Scenes.resign;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.standin.Patience.eventually;

import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

/** The pings of a game whose players are never there together. */
class SlowGameTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");

    @Test
    void aDayHasAReminderALastCallAndAnEndThatBothAreToldOf() {
        var game = slowDuel(1, 5);

        var reminder = channel.postedAfter(() -> BOT.letTimePass(Duration.ofSeconds(121)));
        var call = channel.postedAfter(() -> BOT.letTimePass(Duration.ofMinutes(21 * 60 + 35)));
        eventually(() -> assertThat(reminder.isDeleted()).isTrue());
        var end = channel.postedAfter(() -> BOT.letTimePass(Duration.ofMinutes(144)));

        assertPushed(call, game, "last call", ada);
        assertPushed(end, game, "ran out of time", ada, bo);
        eventually(() -> assertThat(call.isDeleted()).isTrue());
    }

    @Test
    void aWinningMoveAndARematchOfferAreToldToTheOtherPlayer() {
        var game = slowDuel(1, 4, 2, 5);

        assertPushed(channel.postedAfter(() -> ada.play(game, 3)), game, "wins", bo);
        BOT.catchUp(channel);
        var offer = channel.postedAfter(() -> {
            bo.press(game, "Rematch");
            BOT.catchUp(channel);
        });
        assertPushed(offer, game, "rematch", ada);

        posted(ada.press(game, "Rematch"));
        BOT.catchUp(channel);
        assertThat(offer.isDeleted()).isTrue();
    }

    @Test
    void aGameThatIsCalledOffIsToldToThoseWhoTakeReminders() {
        var game = slowDuel(1);
        told(ada.command(channel, "preferences reminders").with("allow", false).send());

        var end = channel.postedAfter(() -> moderate(discord.member("mod"), channel, "end-games", Map.of()));

        assertPushed(end, game, "called off", bo);
    }

    @Test
    void withRemindersOffNothingIsPosted() {
        told(ada.command(channel, "preferences reminders").with("allow", false).send());
        var game = slowDuel(1, 5);

        resign(bo, game);
        bo.press(game, "Rematch");
        BOT.catchUp(channel);

        assertThat(channel.messages()).containsExactly(game);
    }

    @Test
    void anErasedPlayerIsNotNamed() {
        var game = slowDuel(1, 5);

        var end = channel.postedAfter(
                () -> bo.press(told(bo.command(channel, "preferences forget").send()), "Confirm"));

        assertPushed(end, game, "a former player resigned", ada);
        assertThat(end.text()).doesNotContain(bo.mention());
    }

    @Test
    void anEndIsNotOwedWhereTheBotMayNotPost() {
        channel.hideFromBot();
        var game = slowDuel(1, 5);
        var before = BOT.clock().instant();

        resign(bo, game);
        BOT.catchUp(channel);

        assertThat(BOT.clock().instant()).isBefore(before.plusSeconds(60));
    }

    private Message slowDuel(int... cells) {
        var game = posted(ada.command(channel, "tictactoe")
                .with("opponent", bo)
                .with("first", "me")
                .with("clock", "1d")
                .send());
        bo.press(game, "Accept");
        playInTurn(game, ada, bo, cells);
        return game;
    }

    private static void assertPushed(Message ping, Message game, String words, Member... pinged) {
        assertThat(ping.pushText()).contains(words, "/" + game.id() + ")");
        assertThat(ping.pinged())
                .containsExactlyInAnyOrderElementsOf(
                        Stream.of(pinged).map(Member::mention).toList());
    }
}
