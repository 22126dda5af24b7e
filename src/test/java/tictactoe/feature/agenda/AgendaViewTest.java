package tictactoe.feature.agenda;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.START;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import org.junit.jupiter.api.Test;
import tictactoe.common.Venue;
import tictactoe.game.Fixtures;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.game.Seat;
import tictactoe.game.Seats;
import tictactoe.game.Series;
import tictactoe.game.Terms;
import tictactoe.rules.Variant;
import tictactoe.text.Languages;

class AgendaViewTest {
    private static final long LONGEST = Long.MAX_VALUE;

    @Test
    void aFullPageOfAnyKindFitsAMessageInEveryLanguage() {
        Venue venue = new Venue(LONGEST, LONGEST, true, "en-US");
        Game game = Game.start(
                new Seats(new Seat.Member(ALICE), new Seat.Member(LONGEST)),
                Variant.VANISHING,
                Series.NEW,
                Fixtures.timingAt(START));
        Match match = Match.open(LONGEST, venue, START, game)
                .shownIn(LONGEST)
                .on(new Terms(Optional.empty(), true, Optional.of(1L)));
        Languages languages = Languages.bundled();

        for (String code : languages.codes()) {
            for (Item.Status status : Item.Status.values()) {
                List<Item> items = Collections.nCopies(Agenda.PAGE_SIZE, new Item(match, ALICE, status));
                var parts = new AgendaView(venue, languages.find(code).orElseThrow())
                        .of(new Agenda.Page(20, 40, items))
                        .parts();

                int components = 1
                        + parts.stream()
                                .mapToInt(part -> part instanceof ActionRow row
                                        ? 1 + row.getButtons().size()
                                        : 1)
                                .sum();
                int characters = parts.stream()
                        .mapToInt(part -> part instanceof TextDisplay text
                                ? text.getContent().length()
                                : 0)
                        .sum();
                assertThat(components).isLessThanOrEqualTo(40);
                assertThat(characters).as(code).isLessThanOrEqualTo(4000);
            }
        }
    }
}
