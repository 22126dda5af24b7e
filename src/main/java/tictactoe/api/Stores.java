package tictactoe.api;

import tictactoe.feature.coach.ExhibitionStore;
import tictactoe.feature.puzzle.PuzzleStore;
import tictactoe.feature.records.RecordStore;
import tictactoe.feature.tournament.TournamentStore;
import tictactoe.match.MatchStore;
import tictactoe.match.ShowingStore;
import tictactoe.platform.clock.UptimeStore;
import tictactoe.platform.outbox.NoticeStore;
import tictactoe.platform.outbox.OutboxStore;
import tictactoe.policy.ActivityStore;
import tictactoe.policy.GuildStore;
import tictactoe.policy.MemberStore;

/** Every store, on one database. */
public record Stores(
        MatchStore matches,
        OutboxStore outbox,
        ShowingStore showings,
        UptimeStore uptime,
        MemberStore members,
        GuildStore guilds,
        ActivityStore activity,
        ExhibitionStore exhibitions,
        RecordStore records,
        NoticeStore notices,
        TournamentStore tournaments,
        PuzzleStore puzzles) {}
