package tictactoe.policy;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.VENUE;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.lineup.Level;
import tictactoe.platform.db.Database;
import tictactoe.storage.FirstRelease;
import tictactoe.text.Marks;

class FirstReleaseChoicesTest {
    private static final long GUILD = VENUE.guild();

    private static final GuildChoices CHOICES = GuildChoices.NONE
            .withDifficulty(Level.HARD)
            .withLanguage("th")
            .withMarks(new Marks("🐱", "<:ring:123456789012345678>"))
            .withLimit(Limit.GAMES_PER_CHANNEL, 3)
            .withChannels(new Access(Map.of(20L, true)))
            .withRoles(new Access(Map.of(30L, false)));

    @AutoClose
    private Database database;

    @BeforeEach
    void openACopy(@TempDir Path folder) throws IOException {
        database = FirstRelease.openACopy(folder);
    }

    @Test
    void choicesAndLimitsStillHold() {
        MemberStore members = new MemberStore(database);
        GuildStore guilds = new GuildStore(database);

        assertThat(members.preferences(ALICE)).isEqualTo(new Preferences(false, "bn", true));
        assertThat(members.level(GUILD, ALICE)).contains(Level.UNBEATABLE);
        assertThat(guilds.choices(GUILD)).isEqualTo(CHOICES);
        assertThat(guilds.known()).isEqualTo(Map.of(GUILD, Optional.empty(), 7L, Optional.of(START)));
        assertThat(new ActivityStore(database).recent(ActivityStore.Activity.STARTED, GUILD, ALICE, Instant.EPOCH))
                .containsExactly(START);
    }
}
