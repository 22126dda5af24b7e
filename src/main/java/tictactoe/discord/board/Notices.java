package tictactoe.discord.board;

import java.time.LocalDate;
import java.util.Optional;
import tictactoe.discord.delivery.Reconciler;
import tictactoe.discord.dispatch.PendingInteraction;
import tictactoe.discord.dispatch.Themes;
import tictactoe.discord.view.MatchView;
import tictactoe.discord.view.MessageBody;
import tictactoe.discord.view.PuzzleView;
import tictactoe.discord.view.Theme;
import tictactoe.discord.view.TournamentView;
import tictactoe.game.Match;
import tictactoe.runtime.Clocks;
import tictactoe.service.play.Matches;
import tictactoe.service.puzzle.Puzzles;
import tictactoe.service.store.Due;
import tictactoe.service.store.Notice;
import tictactoe.service.store.NoticeStore;
import tictactoe.service.store.TournamentStore;
import tictactoe.tournament.Tournament;

/** Keeps the messages of reminders, tournaments and daily puzzles true. Every call belongs on the channel's lane. */
public record Notices(
        Reconciler reconciler,
        NoticeStore store,
        Matches matches,
        TournamentStore tournaments,
        Puzzles puzzles,
        Themes themes,
        Clocks clocks) {
    /** Answers with a new message for a tournament's standings. */
    public void postStandings(PendingInteraction interaction, Tournament tournament) {
        Notice notice = store.standingsOf(tournament.id()).orElseThrow();
        interaction.answerThrough(callback -> reconciler.post(callback, new NoticeMessage(this, notice)));
    }

    /** A crash can lose the id of the first standings. Until it is known, no other message has their Join button. */
    public void adoptStandings(long tournament, long clickedMessage) {
        store.standingsOf(tournament)
                .filter(notice -> notice.isReply() && notice.message() == Match.UNSHOWN)
                .ifPresent(notice -> store.attach(notice.id(), clickedMessage));
    }

    /** Paints a notice that the sweep found, if it is still due. A day's post waits for its puzzle. */
    public void due(Due due) {
        store.find(due.id())
                .filter(notice -> notice.kind() != Notice.Kind.PUZZLE
                        || puzzles.ifReady(dayOf(notice)).isPresent())
                .filter(notice -> store.backlog(due.id())
                        .filter(backlog -> !backlog.due().isAfter(clocks.now()))
                        .isPresent())
                .ifPresent(notice -> reconciler.reconcile(new NoticeMessage(this, notice)));
    }

    /** Empty if its subject is gone. */
    Optional<MessageBody> body(Notice notice) {
        Theme theme = themes.of(notice.venue());
        return switch (notice.kind()) {
            case REMINDER ->
                matches.find(notice.venue().channel(), notice.subject())
                        .map(match -> MatchView.reminder(match, notice.number(), theme.words()));
            case STANDINGS ->
                tournaments
                        .find(notice.subject())
                        .map(found ->
                                new TournamentView(found, theme.words()).standings(tournaments.scoreboard(found)));
            case PODIUM ->
                tournaments
                        .find(notice.subject())
                        .map(found -> new TournamentView(found, theme.words()).podium(tournaments.scoreboard(found)));
            case PUZZLE ->
                puzzles.ifReady(dayOf(notice))
                        .map(puzzle -> new PuzzleView(theme)
                                .post(puzzles.dailyPost(notice.venue().guild(), dayOf(notice)), puzzle));
        };
    }

    static LocalDate dayOf(Notice post) {
        return LocalDate.ofEpochDay(post.number());
    }
}
