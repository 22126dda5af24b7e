package tictactoe.service;

/** The use cases, as one value for a front end to take. */
public record Services(
        Lanes lanes,
        Tables tables,
        Lobby lobby,
        Play play,
        Difficulty difficulty,
        Coach coach,
        Exhibitions exhibitions,
        Settings settings,
        Members members,
        Servers servers,
        RecordStore records) {}
