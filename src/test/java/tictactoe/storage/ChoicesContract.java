package tictactoe.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.START;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import tictactoe.community.Access;
import tictactoe.community.Limit;
import tictactoe.community.Marks;
import tictactoe.community.Preferences;
import tictactoe.community.ServerChoices;
import tictactoe.engine.Level;
import tictactoe.service.MemberStore;
import tictactoe.service.ServerStore;

/** What servers and members choose is kept as it was given. */
abstract class ChoicesContract extends DatabaseContract {
    @Test
    void everySettingComesBackAndBelongsToOneServer() {
        ServerStore servers = new SqlServerStore(database);
        ServerChoices choices = ServerChoices.NONE
                .withDifficulty(Level.HARD)
                .withLanguage("th")
                .withMarks(new Marks("🇧🇩", "<:ring:123456789012345678>"))
                .withChannels(new Access(Map.of(1L, true, Long.MAX_VALUE, false)))
                .withRoles(new Access(Map.of(1L, false)));
        for (Limit limit : Limit.values()) {
            choices = choices.withLimit(limit, limit.max());
        }
        servers.save(SERVER, choices);
        assertThat(servers.choices(SERVER)).isEqualTo(choices);
        assertThat(servers.choices(ELSEWHERE.server())).isEqualTo(ServerChoices.NONE);
        servers.save(SERVER, ServerChoices.NONE);
        assertThat(servers.choices(SERVER)).isEqualTo(ServerChoices.NONE);
    }

    @Test
    void onePreferenceLeavesTheOtherAlone() {
        MemberStore members = new SqlMemberStore(database);
        members.setLanguage(ALICE, "bn");
        assertThat(members.preferences(ALICE)).isEqualTo(new Preferences(true, "bn"));
        members.setAcceptsChallenges(ALICE, false);
        assertThat(members.preferences(ALICE)).isEqualTo(new Preferences(false, "bn"));
        assertThat(members.preferences(BOB)).isEqualTo(Preferences.DEFAULT);
    }

    @Test
    void aRemovalKeepsItsFirstDateUntilTheBotReturns() {
        ServerStore servers = new SqlServerStore(database);
        servers.noteRemoved(SERVER, START);
        servers.noteRemoved(SERVER, START.plusSeconds(60));
        assertThat(servers.known()).isEqualTo(Map.of(SERVER, Optional.of(START)));
        servers.notePresent(List.of(SERVER));
        assertThat(servers.known()).isEqualTo(Map.of(SERVER, Optional.empty()));
    }
}
