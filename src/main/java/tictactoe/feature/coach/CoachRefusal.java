package tictactoe.feature.coach;

import tictactoe.common.Refusal;

enum CoachRefusal implements Refusal.Constant {
    NOT_YOUR_REPLAY,
    REPLAY_GONE
}
