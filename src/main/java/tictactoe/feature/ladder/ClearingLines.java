package tictactoe.feature.ladder;

import java.util.Map;
import tictactoe.game.Clearing;
import tictactoe.lineup.Rung;
import tictactoe.match.Foot;
import tictactoe.platform.discord.Markup;
import tictactoe.text.RungText;
import tictactoe.text.Words;

/** What a final board says of the ladder: a first clearing, or why a good result was none. */
final class ClearingLines {
    private ClearingLines() {}

    static void addTo(Foot foot) {
        Feat feat = Feat.in(foot.game()).orElse(null);
        if (feat == null) {
            return;
        }
        Clearing clearing = foot.match().clearing().orElse(null);
        if (clearing == Clearing.FIRST) {
            celebrate(foot, feat.rung());
        } else if (clearing == Clearing.TOO_EARLY) {
            foot.add(Foot.Place.FIRST, Markup.small(foot.words().say("ladder.draw")));
            feat.needs().ifPresent(below -> nameNext(foot, below));
        } else if (feat.assisted()) {
            foot.add(Foot.Place.FIRST, Markup.small(foot.words().say("ladder.assisted")));
        }
    }

    private static void celebrate(Foot foot, Rung cleared) {
        Words words = foot.words();
        foot.add(
                Foot.Place.FIRST,
                cleared.isTop()
                        ? "### 👑 " + words.say("ladder.top-cleared")
                        : "### 🎉 " + words.say("ladder.cleared", Map.of("number", cleared.number())));
        int above = Rung.countOn(cleared.variant()) - cleared.number();
        foot.add(Foot.Place.FIRST, words.direction().line("▰".repeat(cleared.number()) + "▱".repeat(above)));
        // The one that Harder leads to, even if the level was raised during the game.
        foot.game().nextRung().or(() -> cleared.step(1)).ifPresent(next -> nameNext(foot, next));
    }

    private static void nameNext(Foot foot, Rung next) {
        Words words = foot.words();
        foot.add(Foot.Place.FIRST, words.say("ladder.next", Map.of("rung", new RungText(words).full(next))));
    }
}
