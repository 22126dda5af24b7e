package tictactoe.discord.view;

import tictactoe.game.Venue;
import tictactoe.service.Settings;
import tictactoe.text.Catalogue;
import tictactoe.text.Symbols;
import tictactoe.text.Words;

/** Chooses the language and marks of each message. */
public final class Looks {
    private final Catalogue catalogue;
    private final Settings settings;

    public Looks(Catalogue catalogue, Settings settings) {
        this.catalogue = catalogue;
        this.settings = settings;
    }

    /** Everyone sees the same board, so it follows the server. */
    public Look of(Venue venue) {
        Words words = catalogue.find(settings.of(venue.server()).language()).orElseGet(() -> forClient(venue.locale()));
        return new Look(words, Symbols.EMOJI);
    }

    public Words forClient(String locale) {
        return catalogue.find(locale).orElse(catalogue.english());
    }
}
