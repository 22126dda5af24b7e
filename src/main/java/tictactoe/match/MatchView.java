package tictactoe.match;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import tictactoe.game.Challenge;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.platform.discord.Accent;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Markup;
import tictactoe.platform.discord.MessageBody;
import tictactoe.policy.Theme;
import tictactoe.rules.Mark;
import tictactoe.text.GameText;
import tictactoe.text.Words;

/** A match's message: its challenge, and later its game. */
public record MatchView(List<BoardPart> extras) implements Boards.MatchRenderer {

    /** {@code chosen} is the Ultimate board picked on a free move. Only the message holds it, not the game. */
    @Override
    public MessageBody of(Match match, Theme theme, Optional<Integer> chosen) {
        return match.game()
                .map(game -> new BoardView(match, game, theme.on(game.variant()), chosen).body(extras))
                .orElseGet(() -> challenge(match, match.challenge().orElseThrow(), theme))
                .naming(match.members());
    }

    /** How a game ended, with none of its own buttons. */
    public static MessageBody result(Match match, Theme theme, List<Button> buttons) {
        Game game = match.game().orElseThrow();
        return new BoardView(match, game, theme.on(game.variant()), Optional.empty())
                .result(buttons)
                .naming(match.members());
    }

    /** What is left of a message once its match has been posted anew. */
    static MessageBody moved(Theme theme) {
        return MessageBody.of(theme.words().say("board.moved"));
    }

    /** What is shown where the bot breaks down in making a match's message. */
    static MessageBody fault(Theme theme) {
        return MessageBody.of(theme.words().say("board.fault"));
    }

    /** Empty where there is no message to lead to. */
    public static String link(Match match, Words words) {
        return match.message() == Match.UNSHOWN || match.isPrivate()
                ? ""
                : Markup.link(words.say("board.link"), match.venue(), match.message());
    }

    /** What takes the place of a match that the other player would never see. */
    static MessageBody hidden(Words words) {
        return MessageBody.of(words.say("board.hidden"));
    }

    /** Why a match between members is not rated, where they have not chosen that. */
    static Optional<String> whyUnrated(Match match, Words words) {
        // Earlier releases could rate a game whose challenge had been sent at the limit.
        if (!match.isBetweenMembers()
                || !match.venue().isJoinedGuild()
                || !match.ratings().isEmpty()) {
            return Optional.empty();
        }
        if (match.hasNewAccount()) {
            return Optional.of(words.say("board.new-account"));
        }
        return match.pairAtLimit() ? Optional.of(words.say("board.pair-at-limit")) : Optional.empty();
    }

    private static Optional<String> firstMove(Challenge challenge, Words words) {
        if (!challenge.sideChosen()) {
            return Optional.empty();
        }
        Optional<Long> first = challenge.senderMark() == Mark.X ? Optional.of(challenge.sender()) : challenge.target();
        return Optional.of(first.map(member -> words.say("challenge.first", Map.of("player", Markup.member(member))))
                .orElseGet(() -> words.say("challenge.first-to-accept")));
    }

    private static MessageBody challenge(Match match, Challenge challenge, Theme theme) {
        Words words = theme.words();
        String board = new GameText(words, challenge.variant()).name();
        Map<String, String> values = Map.of(
                "sender", Markup.member(challenge.sender()),
                "target", challenge.target().map(Markup::member).orElse(""),
                "board", board,
                "when", Markup.relative(challenge.deadline()));
        String pace = words.say(
                match.isRated() ? "challenge.rated" : "challenge.unrated",
                Map.of("clock", words.duration(match.terms().clock().orElse(theme.moveTimeout()))));
        if (challenge.canBeReturned()) {
            return MessageBody.of(
                    words.say("challenge.expired", values) + "\n" + words.say("challenge.back", values) + "\n"
                            + Markup.small(
                                    words.direction().line(words.direction().isolated(board) + " · " + pace)),
                    List.of(ButtonId.of(BoardAction.CHALLENGE_BACK, match.id()).button(ButtonStyle.PRIMARY, words)));
        }
        if (!challenge.isLive()) {
            boolean named = challenge.status() == Challenge.Status.WITHDRAWN
                    && challenge.target().isPresent();
            return MessageBody.of(words.say(
                    named
                            ? "challenge.withdrawn-direct"
                            : "challenge." + challenge.status().id(),
                    values));
        }
        Button accept = ButtonId.of(BoardAction.ACCEPT, match.id()).button(ButtonStyle.SUCCESS, words);
        Button decline = ButtonId.of(BoardAction.DECLINE, match.id()).button(ButtonStyle.DANGER, words);
        Button withdraw = ButtonId.of(BoardAction.WITHDRAW, match.id()).button(ButtonStyle.SECONDARY, words);
        boolean open = challenge.target().isEmpty();
        return MessageBody.of(
                        words.say(open ? "challenge.open" : "challenge.direct", values) + "\n"
                                + words.say("challenge.terms", values) + "\n"
                                + pace
                                + firstMove(challenge, words)
                                        .map(line -> "\n" + line)
                                        .orElse("")
                                + (challenge.lacksPings() ? "\n" + words.say("challenge.no-pings") : "")
                                + whyUnrated(match, words)
                                        .map(note -> "\n" + Markup.small(note))
                                        .orElse("")
                                + "\n" + Markup.small(new GameText(words, challenge.variant()).rule()),
                        open ? List.of(accept, withdraw) : List.of(accept, decline, withdraw))
                .accented(Accent.PLAY);
    }

    /** How a finished game ended, as its board says it. */
    public static String outcome(Match match, Theme theme) {
        Game game = match.game().orElseThrow();
        return new BoardView(match, game, theme.on(game.variant()), Optional.empty())
                .outcome(game.ending().orElseThrow());
    }
}
