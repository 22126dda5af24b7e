package tictactoe.simulation;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import tictactoe.feature.tournament.StoredTournament;
import tictactoe.game.Match;
import tictactoe.platform.discord.ButtonId;

/** Lets the world come to rest, with no more help than members and a moderator would give. */
record Settling(World world) {
    private static final Duration BETWEEN_RESUMES = Duration.ofSeconds(20);

    /** Ten minutes, as long as there is no fault to wait for. */
    private static final int MOST_RESUMES = 30;

    /** Buttons that bring a message up to date, and make no other. */
    private static final List<Action> HARMLESS =
            List.of(Action.CELL, Action.CHOOSE_BOARD, Action.WITHDRAW, Action.REMATCH, Action.LEAVE);

    /** Open tournaments are left open. */
    void settle() {
        waitForRest();
        if (clickOnStalePrivateBoards()) {
            world.time.runFor(Duration.ofSeconds(1));
            waitForRest();
        }
        if (clickOnWhatWasRefused()) {
            waitForRest();
        }
    }

    void endTournaments() {
        List<StoredTournament> open = openTournaments();
        open.forEach(new TournamentInvariants(world)::checkLiveStandings);
        if (!open.isEmpty()) {
            open.forEach(new Moderator(world)::end);
            world.time.runFor(Duration.ofSeconds(1));
            settle();
        }
    }

    List<StoredTournament> openTournaments() {
        return world.stored.tournaments().stream()
                .filter(StoredTournament::isOpen)
                .toList();
    }

    /** An open tournament is at rest unless it is about to close. */
    boolean isAtRest() {
        long now = world.time.millis();
        return world.stored.count("""
                SELECT (SELECT COUNT(*) FROM games WHERE live = 1 OR paint_due IS NOT NULL OR remind_at IS NOT NULL)
                    + (SELECT COUNT(*) FROM games WHERE rematch LIKE 'asked-%')
                    + (SELECT COUNT(*) FROM notices WHERE paint_due IS NOT NULL)
                    + (SELECT COUNT(*) FROM sign_ups WHERE status IN ('open', 'starting')
                        OR (status = 'delayed' AND NOT EXISTS (SELECT 1 FROM tournaments WHERE phase = 'open')))
                    + (SELECT COUNT(*) FROM tournaments WHERE phase = 'closed' OR (phase = 'open' AND closes_at < ?))
                    + (SELECT COUNT(*) FROM puzzle_servers WHERE post_due <= ?)""", now + 60_000, now) == 0;
    }

    /** An edit that met a 403 waits for a click, which a message with no button for it will never get. */
    boolean isRefusedForGood(Message message) {
        return world.network.wasLastRefused(message) && harmlessButton(message).isEmpty();
    }

    /** Even a sound connection is resumed now and then, and clocks must run out regardless. */
    private void waitForRest() {
        long calmFrom = world.faults
                .all()
                .filter(fault -> !fault.isResume())
                .mapToLong(Faults.Stretch::to)
                .max()
                .orElse(0);
        long latest = Math.max(calmFrom, world.time.millis())
                + BETWEEN_RESUMES.toMillis() * MOST_RESUMES
                + (world.happened.contains(Fault.FORBIDDEN) ? Debts.LONGEST_REFUSED_MILLIS : 0);
        do {
            world.reconnect(Faults.RESUME_MILLIS);
            world.time.runFor(BETWEEN_RESUMES);
        } while (world.time.millis() < latest
                && (world.time.millis() < calmFrom + BETWEEN_RESUMES.toMillis()
                        || !isAtRest()
                        || new AnswerInvariants(world).awaitsAnAnswer()));
    }

    /** A finished game answers anyone's click with a repaint, and its own player may have left. */
    private boolean clickOnStalePrivateBoards() {
        List<Message> stale = world.stored.matches().stream()
                .filter(Match::isPrivate)
                .map(match -> world.discord.messages.get(match.message()))
                .filter(board ->
                        board != null && !board.deleted && moveOn(board).isPresent())
                .toList();
        for (Message board : stale) {
            world.happened.add(Incident.PRIVATE_BOARD_WITHOUT_A_TOKEN);
            new Crowd(world).press(Moderator.ID, board, moveOn(board).orElseThrow());
        }
        return !stale.isEmpty();
    }

    private boolean clickOnWhatWasRefused() {
        if (!world.happened.contains(Fault.FORBIDDEN)) {
            return false;
        }
        for (Match match : world.stored.matches()) {
            Optional.ofNullable(world.discord.messages.get(match.message()))
                    .filter(board -> !board.deleted && !MatchInvariants.shows(world, board, match))
                    .ifPresent(board -> clickIfRefused(
                            match.members().stream()
                                    .filter(member -> !world.leavers.contains(member))
                                    .findFirst()
                                    .orElse(Moderator.ID),
                            board));
        }
        TournamentInvariants tournaments = new TournamentInvariants(world);
        for (StoredTournament tournament : world.stored.tournaments()) {
            tournaments
                    .standingsOf(tournament)
                    .filter(standings -> !tournaments.showsStandings(standings, tournament))
                    .ifPresent(standings -> clickIfRefused(Moderator.ID, standings));
        }
        world.time.runFor(Duration.ofSeconds(1));
        return true;
    }

    private void clickIfRefused(long member, Message message) {
        if (world.network.wasLastRefused(message)) {
            harmlessButton(message).ifPresent(button -> new Crowd(world).press(member, message, button));
        }
    }

    private static Optional<ButtonId> moveOn(Message board) {
        return board.button(Action.CELL).or(() -> board.button(Action.CHOOSE_BOARD));
    }

    private static Optional<ButtonId> harmlessButton(Message message) {
        return HARMLESS.stream()
                .flatMap(action -> message.button(action).stream())
                .findFirst();
    }
}
