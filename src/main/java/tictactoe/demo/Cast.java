package tictactoe.demo;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.dv8tion.jda.api.Permission;
import tictactoe.common.Named;
import tictactoe.platform.discord.NamedUser;

/** The members, roles and channels of the demo's one guild. */
enum Cast implements Named {
    PLAYER_1(Kind.MEMBER, 1, "Player 1"),
    PLAYER_2(Kind.MEMBER, 2, "Player 2"),
    PLAYER_3(Kind.MEMBER, 3, "Player 3"),
    MODERATOR(Kind.MEMBER, 4, "Moderator"),
    BOT(Kind.MEMBER, 5, "Tic-tac-toe"),
    /** It has the guild's id. */
    EVERYONE(Kind.ROLE, 6, "everyone"),
    REGULARS(Kind.ROLE, 7, "Regulars"),
    /** The bot may not mention it. */
    STAFF(Kind.ROLE, 8, "Staff"),
    /** The page. */
    GAMES(Kind.CHANNEL, 9, "games"),
    /** For options to name. The bot cannot post there. */
    RULES(Kind.CHANNEL, 10, "rules");

    enum Kind {
        MEMBER("@", "<@"),
        ROLE("@", "<@&"),
        CHANNEL("#", "<#");

        private final String sign;
        private final String opening;

        Kind(String sign, String opening) {
            this.sign = sign;
            this.opening = opening;
        }

        Stream<Cast> all() {
            return Stream.of(Cast.values()).filter(one -> one.kind == this);
        }
    }

    /** An id tells its age, and these are old enough for rated games. */
    private static final long LONG_AGO = 100_000_000_000_000_000L;

    private final Kind kind;
    private final int number;
    private final String title;

    Cast(Kind kind, int number, String title) {
        this.kind = kind;
        this.number = number;
        this.title = title;
    }

    /** Those whom a visitor can act as. */
    static List<Cast> people() {
        return Kind.MEMBER.all().filter(member -> member != BOT).toList();
    }

    static Optional<Cast> mentionedBy(String markup) {
        return Stream.of(values()).filter(one -> one.markup().equals(markup)).findFirst();
    }

    static Optional<NamedUser> user(String snowflake) {
        return mentionedBy("<@" + snowflake + ">")
                .map(member -> new NamedUser(member.snowflake(), member == BOT, member == BOT));
    }

    long snowflake() {
        return LONG_AGO + number;
    }

    String title() {
        return title;
    }

    /** A mention as it reads. */
    String handle() {
        return kind.sign + title;
    }

    /** A mention as the bot writes it. */
    String markup() {
        return kind.opening + snowflake() + ">";
    }

    List<Cast> roles() {
        return switch (this) {
            case PLAYER_1, PLAYER_2 -> List.of(EVERYONE, REGULARS);
            case MODERATOR -> List.of(EVERYONE, STAFF);
            default -> List.of(EVERYONE);
        };
    }

    long permissions() {
        long usual = Permission.getRaw(Permission.VIEW_CHANNEL, Permission.MESSAGE_SEND);
        return this == MODERATOR ? usual | Permission.MANAGE_SERVER.getRawValue() : usual;
    }
}
