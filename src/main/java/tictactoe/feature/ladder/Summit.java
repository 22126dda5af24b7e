package tictactoe.feature.ladder;

import java.time.Instant;
import tictactoe.lineup.Rung;

/** A member's highest rung, and when they first cleared it. */
record Summit(Rung rung, Instant reachedAt) {}
