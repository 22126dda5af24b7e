package tictactoe.feature.records;

import tictactoe.game.Score;
import tictactoe.lineup.Level;

/** A member's results against the bot at one level, with help or without. */
record BotScore(Level level, boolean assisted, Score score) {}
