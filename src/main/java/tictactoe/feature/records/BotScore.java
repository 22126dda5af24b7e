package tictactoe.feature.records;

import tictactoe.game.Score;
import tictactoe.lineup.Level;

/** A member's results against the bot at one level and the unnamed rungs above it, with help or without. */
record BotScore(Level level, boolean assisted, Score score) {}
