package tictactoe.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.standin.Patience.eventually;

import java.time.Duration;
import java.time.LocalDate;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import tictactoe.feature.puzzle.Attempt;
import tictactoe.feature.puzzle.PuzzleCalendar;
import tictactoe.rules.History;
import tictactoe.rules.UltimatePosition;
import tictactoe.rules.Variant;
import tictactoe.standin.Answer;
import tictactoe.standin.Button;
import tictactoe.standin.Channel;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

/** Steps and checks that many tests share. */
public final class Scenes {
    public static final String EMPTY = ".........";

    /** Just over the default time for a move, and for a challenge. */
    public static final Duration TOO_LONG = Duration.ofMinutes(5).plusSeconds(1);

    public static final PuzzleCalendar CALENDAR = new PuzzleCalendar();

    private Scenes() {}

    /** Starts a game against the bot, at the level that applies to the member. */
    public static Message botGame(Member member, Channel channel) {
        return posted(member.command(channel, "tictactoe").send());
    }

    public static Message botGame(Member member, Channel channel, String level) {
        return posted(
                member.command(channel, "tictactoe").with("difficulty", level).send());
    }

    public static Message botGame(Member member, Channel channel, String level, Variant board) {
        return posted(member.command(channel, "tictactoe")
                .with("difficulty", level)
                .with("board", board.id())
                .send());
    }

    /** Starts a game between two members on any board. */
    public static Message duelOn(Variant board, Member x, Member o, Channel channel) {
        var game = posted(x.command(channel, "tictactoe")
                .with("opponent", o)
                .with("first", "me")
                .with("board", board.id())
                .send());
        assertThat(game.text()).contains(board.id());
        o.press(game, "Accept");
        return game;
    }

    /** Presses the buttons that make these moves, from the start of a game. */
    public static void replay(History moves, Message game, Member x, Member o) {
        for (int ply = 0; ply < moves.length(); ply++) {
            var mover = ply % 2 == 0 ? x : o;
            int cell = moves.cells().get(ply);
            if (moves.upTo(ply).position() instanceof UltimatePosition position) {
                if (position.boardsInPlay().size() > 1) {
                    mover.play(game, UltimatePosition.boardOf(cell) + 1);
                }
                mover.play(game, UltimatePosition.withinBoard(cell) + 1);
            } else {
                mover.play(game, cell + 1);
            }
        }
    }

    /** The sender will move first. */
    public static Message challenge(Member sender, Member target, Channel channel) {
        return posted(sender.command(channel, "tictactoe")
                .with("opponent", target)
                .with("first", "me")
                .send());
    }

    public static Message openChallenge(Member sender, Channel channel) {
        return posted(sender.command(channel, "tictactoe")
                .with("open", true)
                .with("first", "me")
                .send());
    }

    /** Starts a game between two members, and plays these cells in turn. */
    public static Message duel(Member x, Member o, Channel channel, int... cells) {
        var game = challenge(x, o, channel);
        o.press(game, "Accept");
        assertThat(game.board()).isEqualTo(EMPTY);
        playInTurn(game, x, o, cells);
        return game;
    }

    public static void playInTurn(Message game, Member next, Member other, int... cells) {
        for (int i = 0; i < cells.length; i++) {
            (i % 2 == 0 ? next : other).play(game, cells[i]);
            assertThat(game.board().charAt(cells[i] - 1))
                    .as("cell %d in:%n%s", cells[i], game)
                    .isNotEqualTo('.');
        }
    }

    /** Takes the first free cell until the game against the bot is over, and returns the number of moves made. */
    public static int playToTheEnd(Member member, Message game) {
        int moves = 0;
        for (; !game.openCells().isEmpty(); moves++) {
            playInTurn(game, member, member, game.openCells().get(0));
        }
        return moves;
    }

    /** Plays a game that the first member wins, as X. */
    public static Message beat(Member winner, Member loser, Channel channel) {
        return duel(winner, loser, channel, 1, 4, 2, 5, 3);
    }

    /** Opens today's puzzle, and waits until it shows. */
    public static Message puzzle(Member member, Channel channel) {
        var puzzle = told(member.command(channel, "puzzle").send());
        eventually(() -> assertThat(puzzle.text()).contains("Daily puzzle"));
        return puzzle;
    }

    /** Plays the solution of a day's puzzle. */
    public static void playOut(Member member, Message message, LocalDate day) {
        var puzzle = CALENDAR.on(day);
        Attempt.solved(puzzle, CALENDAR.solverOf(puzzle.variant()))
                .ownMoves()
                .forEach(cell -> member.play(message, cell + 1));
    }

    /** Has the daily puzzle posted in a channel, and waits for today's. */
    public static Message dailyPost(Member moderator, Channel from, Channel channel) {
        return channel.postedAfter(() -> moderate(moderator, from, "puzzle", Map.of("channel", channel)));
    }

    /** Opens a tournament, and returns its standings. */
    public static Message tournament(Member opener, Channel channel, Variant board) {
        return posted(
                opener.command(channel, "tournament").with("board", board.id()).send());
    }

    /** Both join a tournament, and the second gets their board. */
    public static Message pair(Member first, Member second, Message standings) {
        told(first.press(standings, "Join"));
        return posted(second.press(standings, "Join"));
    }

    /** A member's own results, as they see them. */
    public static String stats(Member member, Channel channel) {
        return told(member.command(channel, "stats").send()).text();
    }

    /** Runs a subcommand of {@code /settings} with Manage Server, and returns the reply. */
    public static Message moderate(Member member, Channel channel, String subcommand, Map<String, ?> options) {
        var command = member.as(Member.Standing.MANAGER).command(channel, "settings " + subcommand);
        options.forEach(command::with);
        return told(command.send());
    }

    public static Message told(Answer answer) {
        assertThat(answer.isPrivate())
                .as("whether this is private:%n%s", answer.message())
                .isTrue();
        return answer.message();
    }

    public static Message posted(Answer answer) {
        assertThat(answer.kind()).isEqualTo(Answer.Kind.REPLY);
        assertThat(answer.isPrivate())
                .as("whether this is private:%n%s", answer.message())
                .isFalse();
        return answer.message();
    }

    /** The action gets a private reply, which is returned, and changes nothing that others in the channel can see. */
    public static Message assertRefused(Channel channel, Supplier<Answer> action) {
        var before = channel.messages().toString();
        var refusal = told(action.get());
        assertThat(channel.messages()).hasToString(before);
        return refusal;
    }

    /** The board is still on show, and none of it can be pressed. */
    public static void assertOver(Message game) {
        assertThat(game.cells()).as("the cells of:%n%s", game).hasSize(9).allMatch(Button::disabled);
        assertThat(game.controls()).doesNotContain("Abort", "Resign");
    }

    /** The line of the message that has these words, in any letter case. */
    public static String lineWith(String words, Message message) {
        return message.text()
                .lines()
                .filter(line -> line.toLowerCase(Locale.ROOT).contains(words))
                .findFirst()
                .orElseThrow(() -> new AssertionError("Nothing about \"" + words + "\" in:\n" + message));
    }

    /** The text without its mentions and timestamps, whose digits would match any number looked for. */
    public static String words(Message message) {
        return message.text().replaceAll("<[@#t][^>]*>", "");
    }

    /** Resigns a rated game, which asks first. */
    public static void resign(Member member, Message game) {
        member.press(told(member.press(game, "Resign")), "Confirm");
        eventually(() -> assertOver(game));
    }
}
