package tictactoe.policy;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.Optional;
import tictactoe.common.Venue;
import tictactoe.platform.db.StoreException;
import tictactoe.platform.discord.Speech;
import tictactoe.text.Languages;
import tictactoe.text.Marks;
import tictactoe.text.Symbols;
import tictactoe.text.Words;

/** Chooses the language and marks of each message. A database that is down costs a message its look, no more. */
public final class Themes implements Speech {
    private final Languages languages;
    private final Settings settings;
    private final MemberStore members;
    // Marks are tried again after a while, since an emoji can become usable again.
    private final Cache<Long, Marks> rejected = Caffeine.newBuilder()
            .maximumSize(10_000)
            .expireAfterWrite(Duration.ofHours(1))
            .build();

    public Themes(Languages languages, Settings settings, MemberStore members) {
        this.languages = languages;
        this.settings = settings;
        this.members = members;
    }

    /** Everyone sees the same board: in the moderator's language, else the host's, else the one that it began in. */
    public Theme of(Venue venue) {
        GuildSettings guild = settingsOf(venue.guild());
        Words words = languages.find(guild.language()).orElseGet(() -> forClient(venue.locale()));
        return new Theme(
                words, marksOf(venue.guild(), guild).map(Symbols::of).orElse(Symbols.EMOJI), guild.moveTimeout());
    }

    @Override
    public Words forVenue(Venue venue) {
        return of(venue).words();
    }

    /** A member's own choice, else their client's language, else the guild's. */
    @Override
    public Words forMember(long member, String clientLocale, long guild) {
        try {
            return languages
                    .find(members.preferences(member).language())
                    .or(() -> languages.find(clientLocale))
                    .orElseGet(() -> forClient(settings.of(guild).language()));
        } catch (StoreException down) {
            return forClient(clientLocale);
        }
    }

    @Override
    public boolean speaks(String locale) {
        return languages.find(locale).isPresent();
    }

    @Override
    public Words forClient(String locale) {
        return languages.find(locale).orElse(languages.english());
    }

    /** Goes back to the default marks after Discord refused a message. False if they were in use already. */
    public boolean dropMarks(Venue venue) {
        Optional<Marks> marks = settingsOf(venue.guild()).chosen().marks();
        marks.ifPresent(refused -> rejected.put(venue.guild(), refused));
        return marks.isPresent();
    }

    private Optional<Marks> marksOf(long id, GuildSettings guild) {
        return guild.chosen().marks().filter(marks -> !marks.equals(rejected.getIfPresent(id)));
    }

    private GuildSettings settingsOf(long guild) {
        try {
            return settings.of(guild);
        } catch (StoreException down) {
            return new GuildSettings(settings.host(), GuildChoices.NONE);
        }
    }
}
