package tictactoe.platform.discord;

import java.util.Map;
import java.util.Optional;
import tictactoe.common.Refusal;

/**
 * What an interaction's guild says about it.
 *
 * @param communityLocale only a Community guild can choose a locale: every other says en-US
 * @param permissions in this channel, of the caller and of each member whom the command names
 * @param barredFrom why the bot cannot post, for this channel and each that the command names, where it cannot
 */
public record GuildContext(
        boolean inThread,
        Optional<String> communityLocale,
        Map<Long, Long> permissions,
        Map<Long, Refusal> barredFrom) {}
