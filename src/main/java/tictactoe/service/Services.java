package tictactoe.service;

import tictactoe.service.admin.Guilds;
import tictactoe.service.admin.Members;
import tictactoe.service.admin.Settings;
import tictactoe.service.play.Coach;
import tictactoe.service.play.Difficulty;
import tictactoe.service.play.Exhibitions;
import tictactoe.service.play.Lobby;
import tictactoe.service.play.Matches;
import tictactoe.service.play.Play;
import tictactoe.service.store.RecordStore;

/** The use cases, as one value for a front end to take. */
public record Services(
        Matches matches,
        Lobby lobby,
        Play play,
        Difficulty difficulty,
        Coach coach,
        Exhibitions exhibitions,
        Settings settings,
        Members members,
        Guilds guilds,
        RecordStore records) {}
