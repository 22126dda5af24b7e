package tictactoe.app;

import java.time.Duration;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.utils.ConcurrentSessionController;
import net.dv8tion.jda.api.utils.SessionController.ShardedGateway;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Opens gateway sessions: at the address that the API gave, where JDA would fall back on Discord's, and never so often
 * that the day's allowance runs out, which would make Discord reset the token.
 */
final class LoginQueue extends ConcurrentSessionController {
    private static final Logger LOG = LoggerFactory.getLogger(LoginQueue.class);

    private final DiscordApi api;
    private final DiscordApi.Gateway atStart;

    LoginQueue(DiscordApi api, DiscordApi.Gateway atStart) {
        this.api = api;
        this.atStart = atStart;
    }

    static void awaitQuota(LoginQuota quota, int sessions) throws InterruptedException {
        Duration pause = quota.pauseBefore(sessions);
        if (!pause.isZero()) {
            LOG.warn(
                    "Discord allows only {} more logins today, and resets the token after that; waiting {} s before the next",
                    quota.remaining(),
                    pause.toSeconds());
            Thread.sleep(pause.toMillis());
        }
    }

    @Override
    public String getGateway() {
        return atStart.url();
    }

    @Override
    public ShardedGateway getShardedGateway(JDA jda) {
        return new ShardedGateway(atStart.url(), atStart.recommendedShards(), atStart.concurrency());
    }

    @Override
    public void appendSession(SessionConnectNode node) {
        super.appendSession(new QuotaChecked(api, node));
    }

    @Override
    public void removeSession(SessionConnectNode node) {
        super.removeSession(new QuotaChecked(api, node));
    }

    /** A session that cannot be resumed costs a login as a restart does. */
    private record QuotaChecked(DiscordApi api, SessionConnectNode node) implements SessionConnectNode {
        @Override
        public void run(boolean isLast) throws InterruptedException {
            if (node.isReconnect()) {
                try {
                    awaitQuota(api.gateway().quota(), 1);
                } catch (ConnectionException e) {
                    LOG.warn("Reconnecting without knowing how many logins are left: {}", e.getMessage());
                }
            }
            node.run(isLast);
        }

        @Override
        public boolean isReconnect() {
            return node.isReconnect();
        }

        @Override
        public JDA getJDA() {
            return node.getJDA();
        }

        @Override
        public JDA.ShardInfo getShardInfo() {
            return node.getShardInfo();
        }
    }
}
