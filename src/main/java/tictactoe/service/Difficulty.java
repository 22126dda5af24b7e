package tictactoe.service;

import java.util.Optional;
import tictactoe.engine.Level;
import tictactoe.game.Result;
import tictactoe.game.Table;

/** Each member's level on each server. */
public final class Difficulty {
    private final MemberStore members;
    private final Settings settings;
    private final Tables tables;
    private final BotPlayer bot;

    public Difficulty(MemberStore members, Settings settings, Tables tables, BotPlayer bot) {
        this.members = members;
        this.settings = settings;
        this.tables = tables;
        this.bot = bot;
    }

    public Level of(Request request) {
        return members.level(request.server(), request.member())
                .orElseGet(() -> settings.of(request.server()).difficulty());
    }

    /** Sets the level, and gives the member's game against the bot in this channel if it now plays at that level. */
    public Optional<Table> choose(Request request, Level level) {
        members.setLevel(request.server(), request.member(), level);
        return tables.liveIn(request.channel(), table -> table.seats(request.member()))
                .filter(table ->
                        table.game().flatMap(game -> game.seats().bot()).isPresent())
                .flatMap(table -> tables.changeGame(
                                request.channel(), table.id(), (game, timing) -> Result.of(game.withLevel(level)))
                        .ifDone())
                .map(bot::think);
    }
}
