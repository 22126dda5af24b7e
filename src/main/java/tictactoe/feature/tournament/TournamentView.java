package tictactoe.feature.tournament;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import tictactoe.feature.play.PanelView;
import tictactoe.game.Match;
import tictactoe.game.Score;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Markup;
import tictactoe.platform.discord.MessageBody;
import tictactoe.text.GameText;
import tictactoe.text.Words;

/** A tournament's standings, its podium, and the private answers about it. */
record TournamentView(Tournament tournament, Words words) {
    private static final int SHOWN = 20;
    private static final List<String> MEDALS = List.of("🥇", "🥈", "🥉");

    static Optional<String> titles(int won, Words words) {
        return won == 0 ? Optional.empty() : Optional.of(words.say("stats.titles", Map.of("count", won)));
    }

    MessageBody standings(Scoreboard scores) {
        boolean open = tournament.phase() == Tournament.Phase.OPEN;
        Map<String, String> values = Map.of(
                "when",
                Markup.relative(open ? tournament.closesAt() : tournament.countsUntil()),
                "clock",
                words.duration(tournament.plan().clock()));
        List<String> lines = new ArrayList<>(List.of(
                title(tournament.plan(), words),
                words.say("tournament." + tournament.phase().id(), values)));
        if (open) {
            lines.add(Markup.small(new GameText(words, tournament.plan().variant()).rule()));
            lines.add(Markup.small(words.say("tournament.how")));
        }
        for (int place = 1; place <= Math.min(SHOWN, scores.lines().size()); place++) {
            lines.add(words.direction().line("**" + place + ".** ")
                    + line(scores.lines().get(place - 1)));
        }
        if (scores.lines().size() > SHOWN) {
            lines.add(Markup.small(words.say(
                    "tournament.entrants", Map.of("count", scores.lines().size()))));
        }
        return MessageBody.of(String.join("\n", lines), open ? buttons() : List.of());
    }

    MessageBody podium(Scoreboard scores, boolean offersNewGame, boolean offersNextWeek) {
        List<Button> buttons = new ArrayList<>();
        if (offersNewGame) {
            buttons.add(PanelView.opener(tournament.plan().variant(), ButtonStyle.SECONDARY, words));
        }
        if (offersNextWeek) {
            buttons.add(ButtonId.of(TournamentAction.NEXT_WEEK, tournament.id()).button(ButtonStyle.SECONDARY, words));
        }
        List<Scoreboard.Line> podium = scores.podium();
        String places = IntStream.range(0, podium.size())
                .mapToObj(place -> words.direction().line(MEDALS.get(place)) + " " + line(podium.get(place)))
                .collect(Collectors.joining("\n"));
        return MessageBody.of(
                title(tournament.plan(), words) + "\n"
                        + (podium.isEmpty()
                                ? words.say("tournament.no-games")
                                : words.say("tournament.podium") + "\n" + places),
                buttons);
    }

    /**
     * For a member who asks for another in the same channel. It has the buttons too, since the standings may be far up,
     * but not before those are known, since a click is taken to show where they are.
     */
    MessageBody running(long standings) {
        String text = words.say("tournament.running");
        if (standings == Match.UNSHOWN) {
            return MessageBody.of(text);
        }
        return MessageBody.of(
                text + " " + Markup.link(words.say("tournament.standings"), tournament.venue(), standings),
                tournament.phase() == Tournament.Phase.OPEN ? buttons() : List.of());
    }

    static MessageBody waiting(long tournament, Words words) {
        return MessageBody.of(
                words.say("tournament.waiting"),
                List.of(ButtonId.of(TournamentAction.LEAVE, tournament).button(ButtonStyle.SECONDARY, words)));
    }

    static String title(Plan plan, Words words) {
        return "### " + words.say("tournament.title", Map.of("board", new GameText(words, plan.variant()).name()));
    }

    private String line(Scoreboard.Line line) {
        String name = line.isErased() ? words.say("board.erased") : Markup.member(line.member());
        return words.direction().isolated(name) + " **" + line.points() + "**"
                + (line.score().equals(Score.NONE) ? "" : "\n" + Markup.small(GameText.score(line.score(), words)));
    }

    private List<Button> buttons() {
        return List.of(
                ButtonId.of(TournamentAction.JOIN, tournament.id()).button(ButtonStyle.SUCCESS, words),
                ButtonId.of(TournamentAction.LEAVE, tournament.id()).button(ButtonStyle.SECONDARY, words),
                ButtonId.of(TournamentAction.END, tournament.id()).button(ButtonStyle.DANGER, words));
    }
}
