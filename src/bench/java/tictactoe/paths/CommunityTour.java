package tictactoe.paths;

import static tictactoe.paths.TimedMember.find;

import java.time.Instant;
import java.util.List;
import tictactoe.e2e.Scenes;
import tictactoe.feature.puzzle.Attempt;
import tictactoe.feature.puzzle.PuzzleCalendar;
import tictactoe.standin.Button;
import tictactoe.standin.Channel;
import tictactoe.standin.Guild;
import tictactoe.standin.Message;

/** Every command and button that is not a match's own. Ada is a moderator, and Bo is erased at the end. */
record CommunityTour(Guild guild, TimedMember ada, TimedMember bo) {
    void take() {
        Channel channel = guild.channel();
        ada.press(ada.type(channel, "help"), "commands");
        solvePuzzle(channel);
        runPuzzles(channel);
        holdTournament(guild.channel());
        readRecords(channel);
        moderate(channel);
        bo.type(channel, "preferences challenges", "allow", true);
        bo.type(channel, "preferences reminders", "allow", true);
        bo.type(channel, "preferences language", "code", "de");
        bo.on("German").type(channel, "help");
        bo.on("forget").press(bo.type(channel, "preferences forget"), "confirm");
    }

    /** These leave nothing to time again. */
    static void eraseInBulk(TimedMember ada, Channel channel) {
        ada.on("everyone").askingForWork().press(ada.type(channel, "settings clear-records"), "clear-records");
        ada.on("forget a regular").askingForWork().press(ada.type(channel, "preferences forget"), "confirm");
    }

    private void solvePuzzle(Channel channel) {
        var daily = Scenes.CALENDAR.on(PuzzleCalendar.dayOf(Instant.now()));
        Message puzzle = bo.type(channel, "puzzle");
        int wrong = puzzle.openCells().stream()
                .filter(cell -> cell != daily.solution() + 1)
                .findFirst()
                .orElseThrow();
        bo.press(puzzle, puzzle.cell(wrong));
        bo.press(puzzle, "puzzle-line");
        bo.press(puzzle, "try-again");
        Attempt.solved(daily, Scenes.CALENDAR.solverOf(daily.variant()))
                .ownMoves()
                .forEach(cell -> bo.press(puzzle, puzzle.cell(cell + 1)));
        Message shared = bo.press(puzzle, "share-puzzle");
        ada.press(shared, shared.pressable().get(0).withId("1:solve:0:0:0"));
    }

    private void runPuzzles(Channel channel) {
        Message help = ada.type(channel, "help");
        Message run = ada.press(help, "puzzle-run");
        for (int clicks = 0; clicks < 100 && find(run, "share-run").isEmpty(); clicks++) {
            ada.press(
                    run,
                    run.openCells().isEmpty()
                            ? run.button("Next puzzle")
                            : run.cell(run.openCells().get(0)));
        }
        ada.press(run, run.button("Share"));
        ada.press(help, help.pressable().get(0).withId("1:another:0:0:0"));
    }

    private void holdTournament(Channel channel) {
        Message standings = ada.type(channel, "tournament", "board", "3x3");
        ada.press(standings, "join");
        Message game = bo.press(standings, "join");
        boolean adaBegins = game.text().indexOf(ada.member().mention())
                < game.text().indexOf(bo.member().mention());
        GameTour.playToAWin((adaBegins ? ada : bo).on("tournament"), (adaBegins ? bo : ada).on("tournament"), game);
        ada.press(game, "next-game");
        bo.press(bo.press(bo.press(game, "next-game"), "abort"), "confirm-abort");
        bo.press(standings, "leave");
        Message podium = channel.postedAfter(() -> ada.press(standings, "end"));

        Message sheet = ada.press(podium, "next-week");
        bo.press(sheet, "sign-up");
        bo.press(sheet, "sign-out");
        ada.press(ada.press(sheet, "call-off"), "confirm-call-off");
        ada.type(guild.channel(), "tournament", "starts-in", "3d");
    }

    private void readRecords(Channel channel) {
        ada.press(ada.type(channel, "stats"), "share-stats");
        ada.type(
                channel, "stats", "member", Crowd.rivalOfTheRegular(ada.member().discord()));
        ada.type(channel, "leaderboard");
        for (String name : List.of("rating", "month", "puzzles", "ladder")) {
            Message table = ada.type(channel, "leaderboard", "table", name, "board", "3x3");
            // A short table has no Next, but its button's id works all the same.
            Button share = find(table, "share-table").orElseThrow();
            ada.on(name)
                    .press(
                            table,
                            share.withId(share.id()
                                    .replace("share-table", "leaderboard")
                                    .replaceFirst("0$", "1")));
            ada.on(name).press(table, "share-table");
        }
        Message table = ada.type(channel, "leaderboard", "table", "ladder", "board", "5x5");
        ada.pick(table, "pick-table", "month");
        ada.pick(table, "pick-table-board", "3x3");
    }

    private void moderate(Channel channel) {
        ada.type(channel, "settings difficulty", "level", "hard");
        ada.type(channel, "settings language", "code", "en");
        ada.type(channel, "settings marks", "x", "🍎", "o", "🍐");
        ada.type(channel, "settings channel", "channel", guild.channel(), "allow", false);
        ada.type(channel, "settings role", "role", guild.role(), "allow", false);
        ada.type(channel, "settings limits", "games-per-channel", 30);
        ada.type(channel, "settings solo", "private", false);
        ada.type(channel, "settings member", "member", bo.member(), "allow", true);
        ada.type(channel, "settings puzzle", "channel", guild.channel());
        ada.type(channel, "settings players", "role", guild.role());
        ada.type(channel, "settings show");
        ada.type(channel, "settings end-games");
        ada.press(ada.type(channel, "settings clear-records", "member", bo.member()), "clear-records");
        ada.press(ada.type(channel, "settings reset"), "reset-settings");
    }
}
