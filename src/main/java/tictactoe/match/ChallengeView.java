package tictactoe.match;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import tictactoe.game.Challenge;
import tictactoe.game.Match;
import tictactoe.platform.discord.Accent;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Markup;
import tictactoe.platform.discord.MessageBody;
import tictactoe.policy.Theme;
import tictactoe.rules.Mark;
import tictactoe.text.GameText;
import tictactoe.text.Words;

/** A challenge's message: its terms while it waits, and then what became of it. */
record ChallengeView(Match match, Challenge challenge, Theme theme) {
    MessageBody body() {
        if (challenge.isLive()) {
            return waiting();
        }
        if (challenge.canBeReturned()) {
            return returnable();
        }
        boolean named = challenge.status() == Challenge.Status.WITHDRAWN
                && challenge.target().isPresent();
        return MessageBody.of(say(
                named
                        ? "challenge.withdrawn-direct"
                        : "challenge." + challenge.status().id()));
    }

    private MessageBody waiting() {
        boolean open = challenge.target().isEmpty();
        List<String> lines = new ArrayList<>(
                List.of(say(open ? "challenge.open" : "challenge.direct"), say("challenge.terms"), pace()));
        if (challenge.sideChosen()) {
            lines.add(firstMove());
        }
        if (challenge.lacksPings()) {
            lines.add(words().say("challenge.no-pings"));
        }
        MatchView.whyUnrated(match, words()).map(Markup::small).ifPresent(lines::add);
        lines.add(Markup.small(gameText().rule()));
        Button accept = button(BoardAction.ACCEPT, ButtonStyle.SUCCESS);
        Button decline = button(BoardAction.DECLINE, ButtonStyle.DANGER);
        Button withdraw = button(BoardAction.WITHDRAW, ButtonStyle.SECONDARY);
        List<Button> buttons = open ? List.of(accept, withdraw) : List.of(accept, decline, withdraw);
        return MessageBody.of(String.join("\n", lines), buttons).accented(Accent.PLAY);
    }

    private MessageBody returnable() {
        String terms =
                words().direction().line(words().direction().isolated(gameText().name()) + " · " + pace());
        return MessageBody.of(
                String.join("\n", say("challenge.expired"), say("challenge.back"), Markup.small(terms)),
                List.of(button(BoardAction.CHALLENGE_BACK, ButtonStyle.PRIMARY)));
    }

    private String pace() {
        String clock = words().duration(match.terms().clock().orElse(theme.moveTimeout()));
        return words().say(match.isRated() ? "challenge.rated" : "challenge.unrated", Map.of("clock", clock));
    }

    private String firstMove() {
        Optional<Long> first = challenge.senderMark() == Mark.X ? Optional.of(challenge.sender()) : challenge.target();
        return first.isPresent()
                ? words().say("challenge.first", Map.of("player", Markup.member(first.get())))
                : words().say("challenge.first-to-accept");
    }

    private String say(String key) {
        Map<String, String> values = Map.of(
                "sender", Markup.member(challenge.sender()),
                "target", challenge.target().map(Markup::member).orElse(""),
                "board", gameText().name(),
                "when", Markup.relative(challenge.deadline()));
        return words().say(key, values);
    }

    private Button button(BoardAction action, ButtonStyle style) {
        return ButtonId.of(action, match.id()).button(style, words());
    }

    private Words words() {
        return theme.words();
    }

    private GameText gameText() {
        return new GameText(words(), challenge.variant());
    }
}
