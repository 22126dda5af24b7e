package tictactoe.discord.view;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.Optional;
import tictactoe.community.Marks;
import tictactoe.community.ServerChoices;
import tictactoe.community.ServerSettings;
import tictactoe.game.Venue;
import tictactoe.service.Members;
import tictactoe.service.Settings;
import tictactoe.service.StoreException;
import tictactoe.text.Catalogue;
import tictactoe.text.Symbols;
import tictactoe.text.Words;

/** Chooses the language and marks of each message. A database that is down costs a message its look, no more. */
public final class Looks {
    private final Catalogue catalogue;
    private final Settings settings;
    private final Members members;
    // Marks are tried again after a while, since an emoji can become usable again.
    private final Cache<Long, Marks> rejected = Caffeine.newBuilder()
            .maximumSize(10_000)
            .expireAfterWrite(Duration.ofHours(1))
            .build();

    public Looks(Catalogue catalogue, Settings settings, Members members) {
        this.catalogue = catalogue;
        this.settings = settings;
        this.members = members;
    }

    /** Everyone sees the same board, so it follows the server, or outside one, whoever started it. */
    public Look of(Venue venue) {
        ServerSettings server = settingsOf(venue.server());
        Words words = catalogue
                .find(venue.isServer() ? server.language() : venue.locale())
                .orElseGet(() -> forClient(venue.locale()));
        return new Look(words, marksOf(venue.server(), server).map(Symbols::of).orElse(Symbols.EMOJI));
    }

    /** A member's own choice, else their client's language, else the server's. */
    public Words forMember(long member, String clientLocale, long server) {
        try {
            return catalogue
                    .find(members.language(member))
                    .or(() -> catalogue.find(clientLocale))
                    .orElseGet(() -> forClient(settings.of(server).language()));
        } catch (StoreException down) {
            return forClient(clientLocale);
        }
    }

    public Words forClient(String locale) {
        return catalogue.find(locale).orElse(catalogue.english());
    }

    /** Goes back to the default marks after Discord refused a message. False if they were in use already. */
    public boolean dropMarks(Venue venue) {
        Optional<Marks> marks = settingsOf(venue.server()).chosen().marks();
        marks.ifPresent(refused -> rejected.put(venue.server(), refused));
        return marks.isPresent();
    }

    private Optional<Marks> marksOf(long id, ServerSettings server) {
        return server.chosen().marks().filter(marks -> !marks.equals(rejected.getIfPresent(id)));
    }

    private ServerSettings settingsOf(long server) {
        try {
            return settings.of(server);
        } catch (StoreException down) {
            return new ServerSettings(settings.host(), ServerChoices.NONE);
        }
    }
}
