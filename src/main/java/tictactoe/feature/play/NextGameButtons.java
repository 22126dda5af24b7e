package tictactoe.feature.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.entities.emoji.Emoji;
import tictactoe.common.Named;
import tictactoe.common.Refusal;
import tictactoe.game.Ending;
import tictactoe.game.Game;
import tictactoe.game.GameRefusal;
import tictactoe.game.Match;
import tictactoe.game.Series;
import tictactoe.lineup.Rung;
import tictactoe.match.Boards;
import tictactoe.match.Foot;
import tictactoe.match.Foot.Place;
import tictactoe.platform.discord.ButtonHandler;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Markup;
import tictactoe.platform.discord.PendingInteraction;
import tictactoe.rules.Variant;
import tictactoe.text.CommandNames;
import tictactoe.text.GameText;
import tictactoe.text.Words;

/** What a finished board offers to play next. */
record NextGameButtons(NextGames nextGames, Boards boards, CommandNames names) {
    void addTo(Foot foot) {
        Game game = foot.game();
        if (game.isLive()) {
            return;
        }
        if (names.offers(CommandNames.MAIN)) {
            foot.add(Place.LAST, PanelView.opener(foot.match(), foot.words()));
        }
        if (foot.match().terms().isFriendly()) {
            addControls(foot, game);
            addLines(foot, game, game.ending().orElseThrow());
        }
    }

    Map<Named, ButtonHandler> clicks() {
        return Map.of(
                PlayAction.REMATCH,
                boards.onCurrentMessage(this::rematch),
                PlayAction.RESUME,
                boards.onCurrentMessage(this::resume),
                PlayAction.HARDER,
                this::nextRung,
                PlayAction.EASIER,
                this::nextRung);
    }

    /** A winner is offered the next opponent first, and anyone else the same one again. */
    private static void addControls(Foot foot, Game game) {
        boolean erased = game.seats().hasErased();
        Optional<Rung> next = erased ? Optional.empty() : game.nextRung();
        Button again = foot.button(game.isPutAside() ? PlayAction.RESUME : PlayAction.REMATCH, ButtonStyle.SECONDARY)
                .withDisabled(erased || game.hasRematch(Ending.Rematch.STARTED));
        List<Button> controls = new ArrayList<>(List.of(again));
        if (next.isPresent()) {
            Button step = foot.button(game.botHasWon() ? PlayAction.EASIER : PlayAction.HARDER, ButtonStyle.SECONDARY);
            controls.add(
                    game.botHasLost() ? 0 : 1,
                    step.withEmoji(Emoji.fromUnicode(next.get().face())));
        }
        controls.set(0, controls.get(0).withStyle(ButtonStyle.PRIMARY));
        controls.forEach(control -> foot.add(Place.FIRST, control));
    }

    private void addLines(Foot foot, Game game, Ending ending) {
        Words words = foot.words();
        if (!game.series().equals(Series.NEW)) {
            foot.add(Place.MIDDLE, new GameText(words, game.variant()).series(game.score(), foot.players()::name));
        }
        ending.rematch()
                .asker()
                .ifPresent(asker -> foot.add(
                        Place.MIDDLE,
                        words.say(
                                        "board.rematch-asked",
                                        Map.of("player", foot.players().name(asker))) + " "
                                + words.say(
                                        "board.rematch-expires", Map.of("when", Markup.relative(game.deadline())))));
        if (ending.cause() == Ending.Cause.DRAW
                && game.variant() == Variant.DEFAULT
                && names.offers(CommandNames.MAIN)) {
            foot.add(Place.LAST, Markup.small(words.say("board.tired-of-draws")));
        }
    }

    private void rematch(PendingInteraction interaction, ButtonId id, Match finished) {
        nextGames
                .rematch(interaction.startRequest(), finished.id())
                .either(
                        match -> {
                            if (match.id() == finished.id()) {
                                boards.answer(interaction, match, Optional.empty());
                            } else {
                                boards.post(interaction, match, List.of());
                            }
                        },
                        refusal -> refuse(interaction, finished, refusal));
    }

    private void resume(PendingInteraction interaction, ButtonId id, Match putAside) {
        nextGames
                .resume(interaction.startRequest(), putAside.id())
                .either(
                        match -> boards.post(interaction, match, List.of()),
                        refusal -> refuse(interaction, putAside, refusal));
    }

    private void nextRung(PendingInteraction interaction, ButtonId id) {
        nextGames
                .atNextRung(interaction.startRequest(), id.subject())
                .either(match -> boards.post(interaction, match, List.of()), interaction::refuse);
    }

    /** Whoever presses a button again has not seen the last press. */
    private void refuse(PendingInteraction interaction, Match match, Refusal refusal) {
        if (refusal == GameRefusal.REMATCH_STARTED
                || refusal == GameRefusal.REMATCH_ASKED
                || refusal == GameRefusal.RESUMED) {
            boards.refuseStale(interaction, match, refusal);
        } else {
            interaction.refuse(refusal);
        }
    }
}
