package tictactoe.feature.records;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tictactoe.game.Score;
import tictactoe.platform.discord.Markup;
import tictactoe.text.GameText;
import tictactoe.text.Words;

/** A member's results. */
public record RecordsView(Words words, Instant now) {
    /** A message takes 4,000 characters, and a closing line up to 300. */
    private static final int ROOM = 3690;

    public static String rating(int points, boolean provisional) {
        return points + (provisional ? "?" : "");
    }

    /** Empty if they have none here. */
    Optional<String> stats(long member, List<Stats> boards, int puzzleStreak, int titles) {
        List<String> lines = new ArrayList<>();
        lines.add(title(member));
        if (puzzleStreak > 0) {
            lines.add(words.say("puzzle.streak", Map.of("streak", puzzleStreak)));
        }
        if (titles > 0) {
            lines.add(words.say("stats.titles", Map.of("count", titles)));
        }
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
        return lines.size() == 1 ? Optional.empty() : Optional.of(String.join("\n", lines));
    }

    String none(long member) {
        return title(member) + "\n" + words.say("stats.none");
    }

    private String title(long member) {
        return "### " + words.say("stats.title", Map.of("member", Markup.member(member)));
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
        return score(score, words);
    }

    public static String score(Score score, Words words) {
        return words.say("stats.score", Map.of("wins", score.wins(), "draws", score.draws(), "losses", score.losses()));
    }
}
