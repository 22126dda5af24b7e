package tictactoe.service;

import java.time.Clock;

/** The use cases, as one value for a front end to take. */
public record Services(
        Lanes lanes,
        Tables tables,
        Lobby lobby,
        Play play,
        Difficulty difficulty,
        Coach coach,
        Exhibitions exhibitions,
        Clock clock) {}
