package tictactoe.service;

import java.time.Clock;

/** The use cases, as one value for a front end to take. */
public record Services(
        Lanes lanes, Settings settings, Tables tables, Lobby lobby, Play play, Difficulty difficulty, Clock clock) {}
