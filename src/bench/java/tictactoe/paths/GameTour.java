package tictactoe.paths;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.paths.TimedMember.find;
import static tictactoe.standin.Patience.eventually;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tictactoe.rules.Variant;
import tictactoe.standin.Channel;
import tictactoe.standin.Guild;
import tictactoe.standin.Message;

/** Every command and button of a match, against the bot and between members. It leaves no match live. */
record GameTour(Guild guild, TimedMember ada, TimedMember bo) {
    void take() {
        for (Variant board : Variant.values()) {
            playTheBot(board);
        }
        stepAlongTheLadder();
        leaveGames();
        duel();
        usePanel();
        for (String board : List.of("3x3", "ultimate")) {
            ada.press(
                    ada.askingForWork()
                            .type(
                                    guild.channel(),
                                    "watch",
                                    "x",
                                    "random",
                                    "o",
                                    board.equals("3x3") ? "minimax" : "mcts",
                                    "board",
                                    board),
                    "watch-step");
        }
    }

    /** Leaves a game and a challenge to run out of time, and gives what takes them up again. */
    Runnable leaveToExpire(Guild hasty) {
        Channel channel = hasty.channel();
        ada.on("the first of all").press(ada.on("the first of all").type(channel, "tictactoe"), "abort");
        ada.type(channel, "settings limits", "move-timeout", 2);
        Message game = ada.type(channel, "tictactoe");
        ada.press(game, "cell");
        Message challenge = ada.type(guild.channel(), "tictactoe", "opponent", bo.member());
        return () -> {
            eventually(() -> assertThat(List.of(find(game, "resume"), find(challenge, "challenge-back")))
                    .allMatch(Optional::isPresent));
            ada.press(ada.press(game, "resume"), "resign");
            ada.press(bo.press(challenge, "challenge-back"), "decline");
        };
    }

    private void playTheBot(Variant board) {
        TimedMember player = ada.on(board.id());
        Message game = ada.type(guild.channel(), "tictactoe", "board", board.id(), "difficulty", "unbeatable");
        move(player, game);
        player.askingForWork().press(game, "hint");
        player.press(game, "undo");
        if (board == Variant.ULTIMATE) {
            player.press(player.press(game, "choose-board"), "back");
        }
        for (int moves = 0; moves < 12 && find(game, "review").isEmpty(); moves++) {
            move(player, game);
        }
        if (find(game, "resign").isPresent()) {
            player.press(game, "resign");
        }
        review(player.askingForWork(), game);
    }

    private static void move(TimedMember player, Message game) {
        find(game, "choose-board").ifPresent(board -> player.press(game, board));
        player.press(game, "cell");
        player.askingForWork()
                .await(
                        "the bot's move",
                        game,
                        shown -> find(shown, "hint").isPresent()
                                || find(shown, "review").isPresent());
    }

    private static void review(TimedMember player, Message game) {
        Message review = player.press(game, "review");
        if (review.controls().contains("Last")) {
            player.press(review, review.button("Last"));
        }
        player.press(review, review.button("First"));
        find(review, "review-board").ifPresent(board -> player.press(review, board));
        player.press(review, "review-try");
        player.press(review, review.button("Next"));
        player.press(review, review.button("Previous"));
        player.press(review, review.button("Show me"));
        find(review, "review-board-coloured").ifPresent(board -> player.press(review, board));
    }

    private void stepAlongTheLadder() {
        Channel channel = guild.channel();
        ada.type(channel, "difficulty");
        ada.type(channel, "difficulty", "level", "unbeatable");
        Message lost = playOut(ada.type(channel, "tictactoe", "private", true));
        ada.press(lost, "share-game");
        ada.press(ada.press(lost, "easier"), "abort");
        ada.press(ada.press(lost, "rematch"), "abort");

        ada.type(channel, "difficulty", "level", "easy");
        for (int games = 0; games < 20; games++) {
            Message game = playOut(ada.type(channel, "tictactoe"));
            if (find(game, "harder").isPresent()) {
                ada.press(ada.press(game, "harder"), "abort");
                return;
            }
        }
    }

    private Message playOut(Message game) {
        while (!game.openCells().isEmpty()) {
            move(ada.on("3x3"), game);
        }
        return game;
    }

    private void leaveGames() {
        Channel channel = guild.channel();
        ada.type(channel, "tictactoe", "engine", "alpha-beta");
        ada.press(ada.type(channel, "tictactoe"), "offered-abort");
        ada.type(channel, "tictactoe");
        move(ada.on("3x3"), ada.press(ada.type(channel, "tictactoe"), "show-board"));
        ada.press(ada.type(channel, "tictactoe"), "offered-resign");
        ada.type(channel, "tictactoe", "open", true);
        ada.press(ada.type(channel, "tictactoe", "open", true), "offered-withdraw");
        ada.press(ada.useMenuOn(bo.member(), channel), "withdraw");
    }

    private void duel() {
        Message game = ada.type(guild.channel(), "tictactoe", "opponent", bo.member(), "first", "me", "clock", "1d");
        bo.press(game, "accept");
        playToAWin(ada.on("rated"), bo.on("rated"), game);
        ada.press(game, "rematch");
        Message second = bo.press(game, "rematch");
        bo.on("rated").press(second, "cell");
        ada.on("rated").press(second, "cell");
        ada.press(ada.press(second, "resign"), "confirm-resign");
    }

    /** On 3x3, for X. */
    static void playToAWin(TimedMember x, TimedMember o, Message game) {
        List<Integer> cells = List.of(1, 4, 2, 5, 3);
        for (int ply = 0; ply < cells.size(); ply++) {
            (ply % 2 == 0 ? x : o).press(game, game.cell(cells.get(ply)));
        }
    }

    private void usePanel() {
        Channel channel = guild.channel();
        Message panel = ada.press(ada.press(ada.type(channel, "tictactoe"), "abort"), "new-game");
        ada.pick(panel, "pick-board", "4x4");
        ada.pick(panel, "pick-level", "hard");
        ada.pick(panel, "pick-clock", "1h");
        ada.press(ada.press(panel, "play-bot"), "abort");
        ada.press(ada.pick(panel, "pick-member", bo.member()), "withdraw");
        List<Message> challenges = Stream.generate(
                        () -> ada.type(guild.channel(), "tictactoe", "open", true, "clock", "1h"))
                .limit(5)
                .toList();
        Message open = ada.press(panel, "open-challenge");
        ada.press(panel, "my-games");
        ada.press(ada.type(channel, "games"), "games-page");
        Stream.concat(challenges.stream(), Stream.of(open)).forEach(challenge -> ada.press(challenge, "withdraw"));
        ada.press(panel, "daily-puzzle");
        ada.press(ada.press(panel, "tournament"), "end");
    }
}
