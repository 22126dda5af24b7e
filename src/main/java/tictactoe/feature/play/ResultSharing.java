package tictactoe.feature.play;

import java.util.List;
import java.util.Optional;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import tictactoe.common.Refusal;
import tictactoe.common.Request;
import tictactoe.game.Ending;
import tictactoe.game.Game;
import tictactoe.game.GameRefusal;
import tictactoe.game.Match;
import tictactoe.match.Foot;
import tictactoe.match.MatchView;
import tictactoe.platform.discord.BasicRefusal;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.PendingInteraction;
import tictactoe.policy.StartLimits;
import tictactoe.policy.Theme;
import tictactoe.policy.Themes;
import tictactoe.text.CommandNames;

/** Share, under a private game's result: the one way in which anything of that game reaches the channel. */
record ResultSharing(ShareStore shares, StartLimits limits, Themes themes, CommandNames names) {
    static void addTo(Foot foot) {
        if (canBeShared(foot.match())) {
            foot.add(
                    Foot.Place.LAST,
                    ButtonId.of(PlayAction.SHARE_GAME, foot.match().id())
                            .button(ButtonStyle.SECONDARY, "share", foot.words()));
        }
    }

    void share(PendingInteraction interaction, Match match) {
        Optional<Refusal> objection = objectionTo(interaction.request(), match);
        if (objection.isPresent()) {
            interaction.refuse(objection.get());
            return;
        }
        MessageBody result =
                result(match, themes.of(interaction.challengeRequest().venue()));
        if (shares.claim(match.id())) {
            interaction.share(result, () -> shares.release(match.id()));
        } else {
            interaction.unlessDoubleClick(() -> interaction.refuse(PlayRefusal.GAME_SHARED));
        }
    }

    private static boolean canBeShared(Match match) {
        return match.isPrivate()
                && match.game().flatMap(Game::ending).filter(Ending::counts).isPresent();
    }

    private Optional<Refusal> objectionTo(Request request, Match match) {
        if (!canBeShared(match)) {
            return Optional.of(BasicRefusal.UNKNOWN_BUTTON);
        }
        return match.seats(request.member()) ? limits.admitShare(request) : Optional.of(GameRefusal.NOT_YOUR_GAME);
    }

    private MessageBody result(Match match, Theme theme) {
        Button newGame = PanelView.opener(match.stage().variant(), ButtonStyle.SECONDARY, theme.words());
        return MatchView.result(match, theme, names.offers(CommandNames.MAIN) ? List.of(newGame) : List.of());
    }
}
