package tictactoe.feature.rolecall;

import java.time.Clock;
import java.util.Optional;
import tictactoe.game.Match;
import tictactoe.platform.discord.Channels;
import tictactoe.platform.discord.Markup;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.outbox.Notice;
import tictactoe.platform.outbox.NoticeKind;
import tictactoe.platform.outbox.Subject;
import tictactoe.policy.Themes;
import tictactoe.text.Words;

/** Pings the role, once there is a message for its members to go to. */
record RoleCallNotice(Occasion occasion, PlayerRoles roles, Channels channels, Themes themes, Clock clock)
        implements NoticeKind {
    @Override
    public String id() {
        return occasion.kind();
    }

    @Override
    public Optional<MessageBody> body(Notice notice) {
        Words words = themes.forVenue(notice.venue());
        String text = occasion.text(words)
                + occasion.message(notice)
                        .map(message -> " " + Markup.link(occasion.linkText(words), notice.venue(), message))
                        .orElse("");
        return Optional.of(roles.of(notice.venue().guild())
                .map(role -> MessageBody.of(words.direction().line(Markup.role(role)) + " " + text)
                        .pingingRole(role))
                .orElseGet(() -> MessageBody.of(text)));
    }

    @Override
    public boolean isReady(Notice notice) {
        return !awaitsItsMessage(notice) || !clock.instant().isBefore(notice.worthUntil());
    }

    /** In a private thread, the mention would let the role's members in. */
    @Override
    public boolean isWanted(Notice notice) {
        return occasion.message(notice).isPresent()
                && roles.of(notice.venue().guild()).isPresent()
                && roles.store().isLatest(notice)
                && !channels.isPrivateThread(notice.venue().channel());
    }

    @Override
    public void report(Notice notice, Subject.Report report) {
        if (report == Subject.Report.NEVER_POSTED
                || report == Subject.Report.REFUSED
                || report == Subject.Report.CHANNEL_GONE) {
            roles.store().giveUp(notice);
        }
    }

    @Override
    public void posted(Notice notice) {
        roles.store().notePosted(notice);
    }

    private boolean awaitsItsMessage(Notice notice) {
        return occasion.message(notice).equals(Optional.of(Match.UNSHOWN));
    }
}
