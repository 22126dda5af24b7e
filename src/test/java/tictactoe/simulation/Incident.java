package tictactoe.simulation;

/** What a run of many seeds must bring about, besides each {@link Fault} and {@link Fate}. */
enum Incident {
    CRASH_AT_A_STATEMENT,
    WRITE_WITHOUT_AN_ANSWER,
    LIMIT_THAT_OUTLASTS_A_NONCE,
    FAULT_THAT_OUTLASTS_A_TOKEN,
    DEFERRED_ANSWER_THAT_FAILED,
    DOUBLE_CLICK,
    DENIAL,
    PUZZLE_ASKED_AGAIN,
    LIVE_STANDINGS_COMPARED
}
