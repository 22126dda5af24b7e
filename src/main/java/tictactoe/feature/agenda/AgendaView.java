package tictactoe.feature.agenda;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.components.container.ContainerChildComponent;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import tictactoe.common.Venue;
import tictactoe.game.Match;
import tictactoe.game.Seat;
import tictactoe.match.BoardAction;
import tictactoe.match.MatchView;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Markup;
import tictactoe.platform.discord.MessageBody;
import tictactoe.text.GameText;
import tictactoe.text.RungText;
import tictactoe.text.Words;

/** A page of a member's list, which only they see. */
record AgendaView(Venue here, Words words) {
    MessageBody of(Agenda.Page page) {
        List<ContainerChildComponent> parts = new ArrayList<>();
        parts.add(TextDisplay.of("### " + words.say("button.my-games")
                + (page.items().isEmpty() ? "\n" + words.say("my-games.none") : "")));
        for (Item item : page.items()) {
            parts.add(TextDisplay.of(text(item)));
            if (canShow(item.match())) {
                parts.add(ActionRow.of(ButtonId.of(
                                BoardAction.SHOW_BOARD, item.match().id())
                        .button(item.status().waitsForMember() ? ButtonStyle.PRIMARY : ButtonStyle.SECONDARY, words)));
            }
        }
        if (here.isGuild()) {
            parts.add(TextDisplay.of(Markup.small(words.say("my-games.this-server"))));
        }
        if (page.pages() > 1) {
            parts.add(TextDisplay.of(Markup.small(
                    words.say("leaderboard.page", Map.of("page", page.number() + 1, "pages", page.pages())))));
            parts.add(ActionRow.of(
                    turnTo(Math.max(0, page.number() - 1), "previous").withDisabled(page.number() == 0),
                    turnTo(page.number() + 1, "next").withDisabled(page.number() + 1 == page.pages())));
        }
        return new MessageBody(parts);
    }

    private String text(Item item) {
        Match match = item.match();
        String status = "**" + words.say("my-games." + item.status().id()) + "**";
        String board = new GameText(words, match.stage().variant()).name();
        String deadline = item.deadline().map(time -> deadline(match, time)).orElse("");
        String event = match.terms().isFriendly() ? "" : words.say("tournament.game");
        String link = match.isPrivate() ? words.say("my-games.private") : MatchView.link(match, words);
        String channel = match.venue().isGuild() ? Markup.channel(match.channel()) : "";
        String place = line(link, channel, event);
        return line(status, opponent(item)) + "\n" + line(board, deadline)
                + (place.isEmpty() ? "" : "\n" + Markup.small(place));
    }

    private String deadline(Match match, Instant time) {
        boolean unhurried = match.game()
                .filter(game -> game.waitsForPlayer(match.terms().clock().isPresent()))
                .isPresent();
        return words.say(unhurried ? "my-games.aside-at" : "my-games.ends", Map.of("when", Markup.relative(time)));
    }

    private String opponent(Item item) {
        Seat.Bot bot = item.match().game().flatMap(game -> game.seats().bot()).orElse(null);
        if (bot != null) {
            return bot.rung()
                    .map(new RungText(words)::full)
                    .orElse("🤖 " + bot.botChoice().id());
        }
        return item.opponent().map(Markup::member).orElseGet(() -> words.say("button.open-challenge"));
    }

    /** A board that others see stays in its own channel, and a private one on its own guild. */
    private boolean canShow(Match match) {
        return match.isPrivate()
                ? match.venue().guild() == here.guild()
                : match.channel() == here.channel() && match.stage().isTimed();
    }

    private String line(String... parts) {
        String joined = Stream.of(parts)
                .filter(part -> !part.isEmpty())
                .map(words.direction()::isolated)
                .collect(Collectors.joining(" · "));
        return joined.isEmpty() ? "" : words.direction().line(joined);
    }

    private Button turnTo(int page, String label) {
        return ButtonId.of(AgendaAction.GAMES_PAGE, page).button(ButtonStyle.SECONDARY, label, words);
    }
}
