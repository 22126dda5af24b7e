package tictactoe.feature.tournament;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import tictactoe.game.Ending;
import tictactoe.game.Match;
import tictactoe.game.Placing;
import tictactoe.match.Foot;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Markup;
import tictactoe.rules.Mark;

/** A tournament's game says that it is one. A finished one says where it left its players, and offers the next. */
final class TournamentFoot {
    private TournamentFoot() {}

    static void addTo(Foot foot) {
        Optional<Long> tournament = foot.match().terms().owner();
        if (tournament.isEmpty()) {
            return;
        }
        foot.add(Foot.Place.LAST, Markup.small(foot.words().say("tournament.game")));
        Ending ending = foot.game().ending().orElse(null);
        if (ending == null) {
            return;
        }
        if (ending.cause().isEarlyLeave()) {
            foot.setHeadline(
                    foot.words().say("tournament.forfeit", foot.players().inEnding(ending)));
        }
        foot.match().placing().ifPresent(placing -> foot.add(Foot.Place.MIDDLE, Markup.small(places(foot, placing))));
        foot.add(
                Foot.Place.FIRST,
                ButtonId.of(TournamentAction.NEXT_GAME, tournament.get()).button(ButtonStyle.PRIMARY, foot.words()));
    }

    private static String places(Foot foot, Placing placing) {
        String places = Stream.of(Mark.values())
                .filter(mark -> placing.of(mark) > 0)
                .map(mark -> foot.players().name(mark) + " **" + placing.of(mark) + ".**")
                .collect(Collectors.joining(" · "));
        return foot.words().say("tournament.places", Map.of("places", places))
                + (placing.standings() == Match.UNSHOWN
                        ? ""
                        : " · "
                                + Markup.link(
                                        foot.words().say("tournament.standings"),
                                        foot.match().venue(),
                                        placing.standings()));
    }
}
