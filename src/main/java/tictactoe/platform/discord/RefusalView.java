package tictactoe.platform.discord;

import java.util.List;
import java.util.Map;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import tictactoe.common.Refusal;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.match.MatchView;
import tictactoe.platform.discord.ButtonId.Action;
import tictactoe.text.GameText;
import tictactoe.text.Words;

/** A refusal in words: why, and where or when to try instead. */
public final class RefusalView {
    private RefusalView() {}

    public static MessageBody of(Refusal refusal, Words words) {
        return refusal instanceof Refusal.Occupied occupied
                ? offer(occupied.match(), words)
                : MessageBody.of(text(refusal, words));
    }

    private static String text(Refusal refusal, Words words) {
        if (refusal instanceof Refusal.Contradiction both) {
            return words.say("refusal.contradiction", Map.of("option", both.option(), "other", both.other()));
        }
        if (refusal instanceof Refusal.ChannelFull full) {
            return words.say(
                    "refusal.channel-full",
                    Map.of("limit", full.limit(), "when", Markup.relative(full.nextDeadline())));
        }
        if (refusal instanceof Refusal.WrongBoard wrong) {
            return new GameText(words, wrong.variant()).wrongBoard(wrong.engine());
        }
        if (refusal instanceof Refusal.WrongChannel wrong) {
            return words.say(
                    wrong.allowed().isEmpty() ? "refusal.channel-denied" : "refusal.channel-elsewhere",
                    Map.of("channels", Markup.list(wrong.allowed(), Markup::channel)));
        }
        if (refusal instanceof Refusal.DeniedRole denied) {
            return words.say("refusal.role-denied", Map.of("roles", Markup.list(denied.roles(), Markup::role)));
        }
        if (refusal instanceof Refusal.MissingRole missing) {
            return words.say("refusal.role-missing", Map.of("roles", Markup.list(missing.roles(), Markup::role)));
        }
        if (refusal instanceof Refusal.NotAnEmoji typed) {
            return words.say("refusal.not-an-emoji", Map.of("option", typed.option()));
        }
        if (refusal instanceof Refusal.OutOfRange range) {
            return words.say(
                    "refusal.out-of-range", Map.of("option", range.option(), "min", range.min(), "max", range.max()));
        }
        if (refusal instanceof Refusal.TooSoon soon) {
            return words.say("refusal.too-soon", Map.of("when", Markup.relative(soon.allowedAt())));
        }
        if (refusal instanceof Refusal.ShownTooOften often) {
            return words.say("refusal.shown-too-often", Map.of("when", Markup.relative(often.allowedAt())));
        }
        if (refusal instanceof Refusal.TooOften often) {
            return words.say("refusal.too-often", Map.of("when", Markup.relative(often.allowedAt())));
        }
        if (refusal instanceof Refusal.ClockTooLong clock) {
            return words.say("refusal.clock-too-long", Map.of("clock", words.duration(clock.longest())));
        }
        if (refusal instanceof Refusal.TooManyDenied full) {
            return words.say("refusal.too-many-denied", Map.of("limit", full.limit()));
        }
        return words.say("refusal." + refusal.id());
    }

    private static MessageBody offer(Match match, Words words) {
        Action leaving = match.game()
                .map(Game::canAbort)
                .map(free -> free ? Action.ABORT : Action.RESIGN)
                .orElse(Action.WITHDRAW);
        ButtonId leave = ButtonId.of(
                switch (leaving) {
                    case WITHDRAW -> Action.OFFERED_WITHDRAW;
                    case ABORT -> Action.OFFERED_ABORT;
                    default -> Action.OFFERED_RESIGN;
                },
                match.id());
        return MessageBody.of(
                words.say(leaving == Action.WITHDRAW ? "offer.waiting" : "offer.playing") + "\n"
                        + MatchView.link(match, words),
                List.of(
                        ButtonId.of(Action.SHOW_BOARD, match.id()).button(ButtonStyle.PRIMARY, words),
                        Button.danger(leave.toString(), words.say("button." + leaving.id()))));
    }
}
