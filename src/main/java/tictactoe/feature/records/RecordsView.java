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
import tictactoe.text.RungText;
import tictactoe.text.Words;

/** A member's results. */
record RecordsView(Words words, Instant now) {
    /** A message takes 4,000 characters, and a closing line up to 300. */
    private static final int ROOM = 3690;

    /** Empty if they have none here. */
    Optional<String> stats(long member, List<String> head, List<Stats> boards) {
        List<String> lines = new ArrayList<>();
        lines.add(title(member));
        lines.addAll(head);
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
        List<String> lines = new ArrayList<>();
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
        String head = "**" + gameText.name() + "**"
                + standing.rating()
                        .map(rating -> " · " + words.say("stats.rating", Map.of("rating", rating.writtenAt(now))))
                        .orElse("");
        List<String> section = new ArrayList<>(List.of(words.direction().line(head)));
        stats.climb().highest().map(new RungText(words)::highest).ifPresent(section::add);
        lines.forEach(line -> section.add(Markup.small(line)));
        return section;
    }

    private String score(Score score) {
        return GameText.score(score, words);
    }
}
