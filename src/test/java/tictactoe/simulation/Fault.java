package tictactoe.simulation;

/** What can go wrong for a stretch of time. */
enum Fault {
    CRASH,
    SILENT_GATEWAY,
    RECONNECT,
    DATABASE_DOWN,
    /** Every lane is seconds behind. */
    OVERLOAD,
    /** A 5xx for every request. */
    SERVER_ERRORS,
    /** The gateway announces it, and the guild's channels answer with a 5xx. */
    GUILD_OUTAGE,
    /** A 403 on one channel. */
    FORBIDDEN,
    CHANNEL_LIMIT,
    TOKEN_LIMIT,
    /** It binds only the channel routes. */
    GLOBAL_LIMIT,
    /** Cloudflare's, which binds every route. */
    BAN
}
