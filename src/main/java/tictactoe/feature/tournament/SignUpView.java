package tictactoe.feature.tournament;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import tictactoe.game.Match;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Markup;
import tictactoe.platform.discord.MessageBody;
import tictactoe.text.GameText;
import tictactoe.text.Words;

/** A sign-up's message, the call at its start, and the private answers about it. */
record SignUpView(SignUp signUp, Words words) {
    /** For one that is pending. */
    MessageBody sheet(int members, Optional<Long> holder) {
        Plan plan = signUp.plan();
        List<String> lines = new ArrayList<>(List.of(
                TournamentView.title(plan, words),
                start(),
                words.say(
                        "sign-up.terms",
                        Map.of("length", words.duration(plan.length()), "clock", words.duration(plan.clock())))));
        holder.ifPresent(member -> lines.add(naming("sign-up.holder", member)));
        lines.add("**" + words.say("sign-up.count", Map.of("count", members)) + "**");
        lines.add(Markup.small(words.say("sign-up.how")));
        lines.add(Markup.small(new GameText(words, plan.variant()).rule()));
        if (signUp.opener() != 0) {
            lines.add(Markup.small(naming("sign-up.opener", signUp.opener())));
        }
        return MessageBody.of(String.join("\n", lines), buttons());
    }

    /** For one that is no longer pending. */
    MessageBody outcome(long standings) {
        return MessageBody.of(TournamentView.title(signUp.plan(), words) + "\n"
                + words.say(
                        "sign-up." + signUp.status().id(),
                        Map.of("time", Markup.moment(signUp.plan().startsAt())))
                + link("tournament.standings", standings));
    }

    /** It has a Join of its own, so that the ping leads straight to a game. */
    MessageBody call(List<Long> members) {
        return MessageBody.of(
                        words.say("sign-up.call") + "\n"
                                + members.stream().map(Markup::member).collect(Collectors.joining(" ")),
                        List.of(join()))
                .pinging(members);
    }

    /** For a member who asks for another in the same channel. Like the standings', its buttons wait for its message. */
    MessageBody pointer(long sheet) {
        return MessageBody.of(
                words.say("sign-up.exists") + link("tournament.link", sheet) + "\n" + start(),
                sheet == Match.UNSHOWN ? List.of() : buttons());
    }

    MessageBody joined() {
        return MessageBody.of(words.say("sign-up.joined") + "\n" + start(), List.of(leave()));
    }

    MessageBody askToCallOff() {
        return MessageBody.of(
                words.say("sign-up.call-off-ask"),
                List.of(ButtonId.of(TournamentAction.CONFIRM_CALL_OFF, signUp.id())
                        .button(ButtonStyle.DANGER, "confirm", words)));
    }

    private String start() {
        Instant start = signUp.plan().startsAt();
        return signUp.status() == SignUp.Status.DELAYED
                ? words.say("sign-up.delayed")
                : words.say("sign-up.open", Map.of("time", Markup.moment(start), "when", Markup.relative(start)));
    }

    private String naming(String key, long member) {
        return words.say(key, Map.of("player", Markup.member(member)));
    }

    private String link(String key, long message) {
        return message == Match.UNSHOWN ? "" : " " + Markup.link(words.say(key), signUp.venue(), message);
    }

    private List<Button> buttons() {
        return List.of(
                join(),
                leave(),
                ButtonId.of(TournamentAction.CALL_OFF, signUp.id()).button(ButtonStyle.DANGER, words));
    }

    private Button join() {
        return ButtonId.of(TournamentAction.SIGN_UP, signUp.id()).button(ButtonStyle.SUCCESS, "join", words);
    }

    private Button leave() {
        return ButtonId.of(TournamentAction.SIGN_OUT, signUp.id()).button(ButtonStyle.SECONDARY, "leave", words);
    }
}
