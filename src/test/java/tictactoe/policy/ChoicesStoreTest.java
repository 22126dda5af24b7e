package tictactoe.policy;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.START;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import tictactoe.lineup.Level;
import tictactoe.lineup.Rung;
import tictactoe.rules.Variant;
import tictactoe.storage.DatabaseContract;
import tictactoe.text.Marks;

/** What guilds and members choose is kept as it was given. */
class ChoicesStoreTest extends DatabaseContract {
    @Test
    void everySettingComesBackAndBelongsToOneGuild() {
        GuildStore guilds = new GuildStore(database);
        GuildChoices choices = GuildChoices.NONE
                .withDifficulty(Level.HARD)
                .withLanguage("th")
                .withMarks(new Marks("🇧🇩", "<:ring:123456789012345678>"))
                .withChannels(new Access(Map.of(1L, true, Long.MAX_VALUE, false)))
                .withRoles(new Access(Map.of(1L, false)));
        for (Limit limit : Limit.values()) {
            choices = choices.withLimit(limit, limit.max());
        }
        guilds.save(GUILD, choices);
        assertThat(guilds.choices(GUILD)).isEqualTo(choices);
        assertThat(guilds.choices(ELSEWHERE.guild())).isEqualTo(GuildChoices.NONE);
        guilds.save(GUILD, GuildChoices.NONE);
        assertThat(guilds.choices(GUILD)).isEqualTo(GuildChoices.NONE);
    }

    @Test
    void onePreferenceLeavesTheOtherAlone() {
        MemberStore members = new MemberStore(database);
        members.setLanguage(ALICE, "bn");
        assertThat(members.preferences(ALICE)).isEqualTo(new Preferences(true, "bn", true));
        members.setAcceptsChallenges(ALICE, false);
        assertThat(members.preferences(ALICE)).isEqualTo(new Preferences(false, "bn", true));
        members.setWantsReminders(ALICE, false);
        assertThat(members.preferences(ALICE)).isEqualTo(new Preferences(false, "bn", false));
        assertThat(members.preferences(BOB)).isEqualTo(Preferences.DEFAULT);
    }

    @Test
    void aRemovalKeepsItsFirstDateUntilTheBotReturns() {
        GuildStore guilds = new GuildStore(database);
        guilds.noteRemoved(GUILD, START);
        guilds.noteRemoved(GUILD, START.plusSeconds(60));
        assertThat(guilds.known()).isEqualTo(Map.of(GUILD, Optional.of(START)));
        guilds.notePresent(List.of(GUILD));
        assertThat(guilds.known()).isEqualTo(Map.of(GUILD, Optional.empty()));
    }

    @Test
    void aLevelBelongsToOneMemberOnOneGuild() {
        MemberStore members = new MemberStore(database);
        members.setLevel(1, ALICE, Level.EASY, 1);
        members.setLevel(1, ALICE, Level.HARD, 1);
        assertThat(members.level(1, ALICE)).contains(Level.HARD);
        assertThat(members.level(2, ALICE)).isEmpty();
        assertThat(members.level(1, BOB)).isEmpty();
    }

    @Test
    void aRungHoldsOnItsBoardUntilALevelSetsThemAll() {
        MemberStore members = new MemberStore(database);
        Rung second = new Rung(Variant.FIVE, 2);
        members.setLevel(1, ALICE, Level.HARD, 10);
        members.setRung(1, ALICE, new Rung(Variant.FIVE, 3), 11);
        members.setRung(1, ALICE, second, 12);
        members.setRung(2, ALICE, second, 13);
        assertThat(members.rung(1, ALICE, Variant.FIVE)).contains(second);
        assertThat(members.rung(1, ALICE, Variant.FOUR)).contains(Rung.of(Level.HARD, Variant.FOUR));
        assertThat(members.rung(1, BOB, Variant.FIVE)).isEmpty();
        assertThat(members.rungSetAfter(1, ALICE, Variant.FIVE, 11)).contains(second);
        assertThat(members.rungSetAfter(1, ALICE, Variant.FIVE, 12)).isEmpty();

        members.setLevel(1, ALICE, Level.MEDIUM, 14);
        assertThat(members.rung(1, ALICE, Variant.FIVE)).contains(Rung.of(Level.MEDIUM, Variant.FIVE));
        assertThat(members.rung(2, ALICE, Variant.FIVE)).contains(second);
    }

    @Test
    void aStoredRungThatDoesNotExistGivesWayToTheLevel() {
        MemberStore members = new MemberStore(database);
        members.setLevel(1, ALICE, Level.HARD, 1);
        members.setRung(1, ALICE, new Rung(Variant.FIVE, 2), 2);
        database.update(handle -> handle.execute("UPDATE member_rungs SET rung = 99"));
        assertThat(members.rung(1, ALICE, Variant.FIVE)).contains(Rung.of(Level.HARD, Variant.FIVE));
    }
}
