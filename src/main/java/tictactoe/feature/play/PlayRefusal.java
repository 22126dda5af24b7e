package tictactoe.feature.play;

import java.util.Map;
import tictactoe.common.Refusal;
import tictactoe.game.Match;
import tictactoe.match.MatchView;
import tictactoe.platform.discord.Markup;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.RefusalView;
import tictactoe.text.Words;

/** Why a game cannot start. */
enum PlayRefusal implements Refusal.Constant {
    ANOTHER_BOT,
    NOT_ON_SERVER,
    CANNOT_SEE_CHANNEL,
    NOBODY_ELSE_HERE,
    SEAT_TAKEN,
    /** These two say that the other member has all the games that a guild allows them. */
    SENDER_IS_PLAYING,
    RIVAL_IS_PLAYING,
    OPTED_OUT,
    RATED_AGAINST_BOT,
    /** These two say that a private game takes no clock, whether the member or the guild made it private. */
    PRIVATE_CLOCK,
    SOLO_CLOCK,
    GAME_SHARED;

    /** A public board stays in its own channel, where its other player looks for it. */
    record BoardElsewhere(Match match) implements RefusalView.Drawn {
        @Override
        public MessageBody body(Words words) {
            return MessageBody.of(words.say(key(), Map.of("channel", Markup.channel(match.channel()))) + "\n"
                    + MatchView.link(match, words));
        }
    }

    /** Two options of a command that cannot both hold. */
    record Contradiction(String option, String other) implements Refusal {
        @Override
        public Map<String, ?> arguments() {
            return Map.of("option", option, "other", other);
        }
    }

    record NoSuchRung(int number, int count) implements Refusal {
        @Override
        public Map<String, ?> arguments() {
            return Map.of("number", number, "count", count);
        }
    }
}
