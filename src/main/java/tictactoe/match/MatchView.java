package tictactoe.match;

import java.util.List;
import java.util.Optional;
import net.dv8tion.jda.api.components.buttons.Button;
import tictactoe.game.Challenge;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.platform.discord.Markup;
import tictactoe.platform.discord.MessageBody;
import tictactoe.policy.Theme;
import tictactoe.text.Words;

/** A match's message: its challenge, and later its game. */
public record MatchView(List<BoardPart> extras) implements Boards.MatchRenderer {

    /** {@code chosen} is the Ultimate board picked on a free move. Only the message holds it, not the game. */
    @Override
    public MessageBody of(Match match, Theme theme, Optional<Integer> chosen) {
        MessageBody body = match.stage() instanceof Challenge challenge
                ? new ChallengeView(match, challenge, theme).body()
                : board(match, theme, chosen).body(extras);
        return body.naming(match.members());
    }

    /** How a game ended, with none of its own buttons. */
    public static MessageBody result(Match match, Theme theme, List<Button> buttons) {
        return board(match, theme, Optional.empty()).result(buttons).naming(match.members());
    }

    /** How a finished game ended, as its board says it. */
    public static String outcome(Match match, Theme theme) {
        return board(match, theme, Optional.empty()).outcome();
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

    private static BoardView board(Match match, Theme theme, Optional<Integer> chosen) {
        Game game = match.game().orElseThrow();
        return new BoardView(match, game, theme.on(game.variant()), chosen);
    }
}
