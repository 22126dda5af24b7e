package tictactoe.e2e.community;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.TOO_LONG;
import static tictactoe.e2e.Scenes.assertRefused;
import static tictactoe.e2e.Scenes.beat;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.challenge;
import static tictactoe.e2e.Scenes.moderate;
import static tictactoe.e2e.Scenes.openChallenge;
import static tictactoe.e2e.Scenes.posted;
import static tictactoe.e2e.Scenes.stats;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.standin.Patience.eventually;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;
import tictactoe.text.Languages;

/** Private replies follow the member, and boards the guild. */
class LanguagesTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private static final Languages CATALOGUE = Languages.bundled();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");
    private final Member mod = discord.member("mod");

    @ParameterizedTest
    @CsvSource({
        "th, th",
        "tr, tr",
        "es-ES, es",
        "es-419, es",
        "pt-BR, pt-BR",
        "fr, fr",
        "de, de",
        "ar, ar",
        "id, id",
        "it, it",
        "nl, nl",
        "pl, pl",
        "ru, ru",
        "vi, vi",
        "ja, ja",
        "ko, en"
    })
    void aPrivateReplyFollowsTheClient(String locale, String language) {
        assertThat(stats(ada.speaking(locale), channel)).contains(text(language, "stats.none"));
    }

    @Test
    void aPreferenceComesBeforeTheClientOnEveryGuildUntilItIsSetBack() {
        var french = ada.speaking("fr");

        assertThat(prefer(french, "bn")).isEqualTo(text("bn", "preferences.language-set"));
        BOT.restart();
        assertThat(stats(french, discord.guild().channel())).contains(text("bn", "stats.none"));

        prefer(french, "auto");
        assertThat(stats(french, channel)).contains(text("fr", "stats.none"));
    }

    @Test
    void onACommunityGuildAGameBetweenMembersFollowsTheGuildAndARefusalOnItTheMember() {
        var german = discord.guildSpeaking("de").channel();
        prefer(ada, "th");

        var game = openChallenge(ada, german);

        assertThat(game.controls()).contains(text("de", "button.accept"));
        assertThat(assertRefused(german, () -> bo.speaking("tr").press(game, text("de", "button.withdraw")))
                        .text())
                .isEqualTo(text("tr", "refusal.not-the-sender"));
    }

    @Test
    void everyOtherBoardFollowsItsStarter() {
        prefer(ada, "bn");

        assertThat(botGame(ada, discord.guildSpeaking("de").channel()).controls())
                .contains(text("bn", "button.abort"));
        assertThat(openChallenge(bo.speaking("fr"), channel).controls()).contains(text("fr", "button.accept"));
        assertThat(openChallenge(ada, discord.guildSpeaking("ko").channel()).controls())
                .contains(text("bn", "button.accept"));
    }

    @Test
    void aRematchBetweenMembersKeepsItsLanguage() {
        var game = beat(ada, bo, channel);
        ada.press(game, "Rematch");

        assertThat(posted(bo.speaking("fr").press(game, "Rematch")).controls()).contains("Abort");
    }

    @Test
    void theHostsLanguageComesBeforeAnyStarters() {
        BOT.restartWith(Map.of("TICTACTOE_LANGUAGE", "tr"));

        assertThat(List.of(channel, discord.groupDm()))
                .allSatisfy(
                        place -> assertThat(botGame(ada.speaking("fr"), place).controls())
                                .contains(text("tr", "button.abort")));
    }

    @Test
    void theGuildsSettingChangesALiveBoardAndOutlivesARestart() {
        var game = botGame(ada, channel);

        moderate(mod, channel, "language", Map.of("code", "bn"));
        ada.play(game, 1);
        assertThat(game.controls()).contains(text("bn", "button.resign"));

        BOT.restart();
        BOT.letTimePass(TOO_LONG);
        eventually(() -> assertThat(game.controls()).contains(text("bn", "button.resume")));
    }

    @Test
    void outsideAGuildABoardFollowsWhoeverStartedIt() {
        var game = challenge(ada.speaking("fr"), bo, discord.groupDm());

        bo.speaking("de").press(game, text("fr", "button.accept"));

        assertThat(game.controls()).containsExactly(text("fr", "button.abort"));
    }

    @ParameterizedTest
    @CsvSource({
        "th, th",
        "tr, tr",
        "es-ES, es",
        "es-419, es",
        "pt-BR, pt-BR",
        "fr, fr",
        "de, de",
        "ar, ar",
        "id, id",
        "it, it",
        "nl, nl",
        "pl, pl",
        "ru, ru",
        "vi, vi",
        "ja, ja"
    })
    void descriptionsAreRegisteredInEachLocaleThatDiscordHas(String locale, String language) {
        var command = discord.commands().named("tictactoe");
        var opponent = command.getArray("options").getObject(0);

        assertThat(command.getObject("description_localizations").getString(locale))
                .isEqualTo(text(language, "command.tictactoe"));
        assertThat(opponent.getObject("description_localizations").getString(locale))
                .isEqualTo(text(language, "command.tictactoe.opponent"));
    }

    @Test
    void everyCommandIsWithinDiscordsSizeLimit() {
        assertThat(discord.commands().names())
                .isNotEmpty()
                .allSatisfy(name -> assertThat(size(discord.commands().named(name)))
                        .as(name)
                        .isBetween(1, 8000));
    }

    /** Discord counts the longest translation of each name and description, and each choice's value. */
    private static int size(DataObject part) {
        int own = Stream.of("name", "description", "value")
                .mapToInt(field -> Stream.concat(
                                part.opt(field).stream(),
                                part.optObject(field + "_localizations").stream()
                                        .flatMap(all -> all.values().stream()))
                        .mapToInt(text -> text.toString().length())
                        .max()
                        .orElse(0))
                .sum();
        return own
                + Stream.of("options", "choices")
                        .flatMap(field -> part.optArray(field).stream())
                        .flatMap(parts -> parts.stream(DataArray::getObject))
                        .mapToInt(LanguagesTest::size)
                        .sum();
    }

    private String prefer(Member member, String code) {
        return told(member.command(channel, "preferences language")
                        .with("code", code)
                        .send())
                .text();
    }

    private static String text(String language, String key) {
        return CATALOGUE.find(language).orElseThrow().say(key);
    }
}
