package tictactoe.service;

import java.util.Optional;
import tictactoe.engine.Level;
import tictactoe.game.Game;
import tictactoe.game.Result;
import tictactoe.game.Table;

/** Each member's level on each server. */
public final class Difficulty {
    private final MemberStore members;
    private final Settings settings;
    private final Tables tables;

    public Difficulty(MemberStore members, Settings settings, Tables tables) {
        this.members = members;
        this.settings = settings;
        this.tables = tables;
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
                .flatMap(table -> tables.change(
                                request.channel(),
                                table.id(),
                                (stage, timing) ->
                                        Result.of(stage instanceof Game game ? game.withLevel(level) : stage))
                        .ifDone());
    }
}
