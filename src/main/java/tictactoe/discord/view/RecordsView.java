package tictactoe.discord.view;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.buttons.Button;
import tictactoe.community.Leaderboard;
import tictactoe.community.Score;
import tictactoe.community.Standing;
import tictactoe.community.Stats;
import tictactoe.discord.view.ButtonId.Action;
import tictactoe.text.GameText;
import tictactoe.text.Words;

/** A member's results, and the leaderboard. */
public record RecordsView(Words words, Instant now) {
    /** A message takes 4,000 characters, and a closing line up to 300. */
    private static final int ROOM = 3690;

    static String rating(int points, boolean provisional) {
        return points + (provisional ? "?" : "");
    }

    public MessageBody stats(long member, List<Stats> boards) {
        List<String> lines = new ArrayList<>();
        lines.add("### " + words.say("stats.title", Map.of("member", Markup.member(member))));
        for (Stats stats : boards) {
            List<String> more = stats.isEmpty() ? List.of() : board(stats);
            if (Stream.concat(lines.stream(), more.stream())
                            .mapToInt(line -> line.length() + 1)
                            .sum()
                    > ROOM) {
                lines.add(Markup.small(words.say("stats.more")));
                break;
            }
            lines.addAll(more);
        }
        if (lines.size() == 1) {
            lines.add(words.say("stats.none"));
        }
        return MessageBody.of(String.join("\n", lines));
    }

    public MessageBody leaderboard(Leaderboard board) {
        String title = "### "
                + words.say("leaderboard.title", Map.of("board", board.variant().id())) + "\n";
        if (board.places().isEmpty()) {
            return MessageBody.of(title + words.say("leaderboard.empty"));
        }
        List<String> lines = new ArrayList<>();
        board.places()
                .forEach(place -> lines.add("**" + place.rank() + ".** "
                        + Markup.member(place.standing().member()) + " **" + rating(place.standing()) + "** · "
                        + score(place.standing().score())));
        lines.add("");
        lines.add(board.caller()
                .map(own -> words.say("leaderboard.own", Map.of("rank", own.rank(), "rating", rating(own.standing()))))
                .orElseGet(() -> words.say("leaderboard.unranked")));
        lines.add(Markup.small((board.pages() > 1
                        ? words.say("leaderboard.page", Map.of("page", board.page() + 1, "pages", board.pages()))
                                + " · "
                        : "")
                + words.say("leaderboard.provisional")));
        String text = title + String.join("\n", lines);
        return board.pages() == 1
                ? MessageBody.of(text)
                : MessageBody.of(text, List.of(turn(board, -1, "previous"), turn(board, 1, "next")));
    }

    private Button turn(Leaderboard board, int by, String label) {
        int page = board.page() + by;
        ButtonId id = new ButtonId(Action.LEADERBOARD, board.variant().code(), 0, Math.max(0, page));
        return Button.secondary(id.toString(), words.say("button." + label))
                .withDisabled(page < 0 || page >= board.pages());
    }

    private List<String> board(Stats stats) {
        Standing standing = stats.standing();
        List<String> lines = new ArrayList<>(List.of("**" + stats.variant().id() + "**"));
        standing.rating().ifPresent(rating -> lines.add(words.say("stats.rating", Map.of("rating", rating(standing)))));
        if (!standing.score().equals(Score.NONE)) {
            lines.add(words.say("stats.members", Map.of("score", score(standing.score()))));
            lines.add(words.say("stats.streak", Map.of("streak", standing.streak(), "best", standing.bestStreak())));
        }
        if (!stats.againstCaller().equals(Score.NONE)) {
            lines.add(words.say("stats.caller", Map.of("score", score(stats.againstCaller()))));
        }
        GameText gameText = new GameText(words, stats.variant());
        stats.againstBot()
                .forEach(bot -> lines.add(words.say(
                        bot.assisted() ? "stats.bot-assisted" : "stats.bot",
                        Map.of("level", gameText.botChoice(bot.level()), "score", score(bot.score())))));
        return lines;
    }

    private String rating(Standing standing) {
        return standing.rating()
                .map(rating -> rating(rating.points(), rating.isProvisional(now)))
                .orElse("");
    }

    private String score(Score score) {
        return words.say("stats.score", Map.of("wins", score.wins(), "draws", score.draws(), "losses", score.losses()));
    }
}
