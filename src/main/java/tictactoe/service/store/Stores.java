package tictactoe.service.store;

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
