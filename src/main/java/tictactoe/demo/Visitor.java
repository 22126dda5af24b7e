package tictactoe.demo;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import tictactoe.common.Request;
import tictactoe.common.Venue;
import tictactoe.platform.discord.BasicRefusal;
import tictactoe.platform.discord.GuildContext;
import tictactoe.platform.discord.Incoming;
import tictactoe.platform.discord.Input;

/** Whom a tab acts as, and the language of their app. */
record Visitor(Cast member, String locale) {
    Incoming incoming(long interaction, Input input) {
        long channel = Cast.GAMES.snowflake();
        Request request = new Request(
                interaction,
                member.snowflake(),
                new Venue(channel, Cast.EVERYONE.snowflake(), true, locale),
                Set.of(channel),
                member.roles().stream().map(Cast::snowflake).collect(Collectors.toSet()));
        GuildContext context = new GuildContext(
                false,
                Optional.empty(),
                Cast.Kind.MEMBER.all().collect(Collectors.toMap(Cast::snowflake, Cast::permissions)),
                Map.of(Cast.RULES.snowflake(), BasicRefusal.CANNOT_POST));
        return new Incoming(request, Long.toString(interaction), context, input);
    }
}
