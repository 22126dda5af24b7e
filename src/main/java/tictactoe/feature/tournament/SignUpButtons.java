package tictactoe.feature.tournament;

import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import tictactoe.common.Named;
import tictactoe.common.Result;
import tictactoe.game.Match;
import tictactoe.platform.discord.BasicRefusal;
import tictactoe.platform.discord.ButtonHandler;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.PendingInteraction;

/** The answers to those who open, join, leave or call off a tournament to come. */
record SignUpButtons(SignUps signUps, Tournaments tournaments, Pinboard sheets) {
    /** Once it has started, Join and Leave are the tournament's own. */
    Map<Named, ButtonHandler> handlers(ButtonHandler joinStarted, ButtonHandler leaveStarted) {
        return Map.of(
                TournamentAction.NEXT_WEEK, this::repeat,
                TournamentAction.SIGN_UP, whilePending(this::join, Optional.of(joinStarted)),
                TournamentAction.SIGN_OUT, whilePending(this::leave, Optional.of(leaveStarted)),
                TournamentAction.CALL_OFF, whilePending(ifOrganiser(this::askToCallOff), Optional.empty()),
                TournamentAction.CONFIRM_CALL_OFF, whilePending(ifOrganiser(this::callOff), Optional.empty()));
    }

    void open(PendingInteraction interaction, Plan plan, Optional<Tournament> earlier) {
        if (!pointedToOneDueBy(interaction, Instant.MAX)) {
            Result.unless(
                            interaction.objectionToPostingIn(
                                    interaction.request().channel()),
                            () -> signUps.open(interaction.challengeRequest(), plan, earlier))
                    .either(opened -> sheets.post(interaction, opened.id()), interaction::refuse);
        }
    }

    /** Answers, if the channel has a sign-up that is to start by then. Nothing may take its place. */
    boolean pointedToOneDueBy(PendingInteraction interaction, Instant time) {
        SignUp signUp =
                signUps.store().pendingIn(interaction.request().channel()).orElse(null);
        if (signUp == null || signUp.plan().startsAt().isAfter(time)) {
            return false;
        }
        // One that is starting waits for its paint, which members must not be able to keep putting off.
        if (signUp.status() != SignUp.Status.STARTING) {
            sheets.askAgain(signUp.id());
        }
        interaction.replyEphemeral(view(interaction, signUp).pointer(sheets.messageOf(signUp.id())));
        return true;
    }

    private void repeat(PendingInteraction interaction, ButtonId id) {
        if (!interaction.request().venue().isJoinedGuild()) {
            interaction.refuse(BasicRefusal.SERVER_ONLY);
            return;
        }
        tournaments
                .toRepeat(interaction.request(), id.subject(), interaction.isByModerator())
                .either(
                        earlier -> open(interaction, tournaments.nextWeek(earlier), Optional.of(earlier)),
                        interaction::refuse);
    }

    private void join(PendingInteraction interaction, SignUp signUp) {
        sheets.adopt(interaction, signUp.id());
        signUps.join(interaction.request(), signUp)
                .either(
                        joined -> interaction.replyEphemeral(
                                view(interaction, joined).joined()),
                        interaction::refuse);
    }

    private void leave(PendingInteraction interaction, SignUp signUp) {
        signUps.leave(interaction.request(), signUp)
                .either(
                        left -> interaction.replyEphemeral(
                                MessageBody.of(interaction.words().say("sign-up.left"))),
                        interaction::refuse);
    }

    private void askToCallOff(PendingInteraction interaction, SignUp signUp) {
        interaction.replyEphemeral(view(interaction, signUp).askToCallOff());
    }

    private void callOff(PendingInteraction interaction, SignUp signUp) {
        signUps.callOff(signUp)
                .either(off -> interaction.rewrite(view(interaction, off).outcome(Match.UNSHOWN)), interaction::refuse);
    }

    private ButtonHandler whilePending(
            BiConsumer<PendingInteraction, SignUp> handler, Optional<ButtonHandler> onceStarted) {
        return (interaction, id) -> {
            SignUp signUp = signUps.store()
                    .find(id.subject())
                    .filter(found ->
                            found.venue().channel() == interaction.request().channel())
                    .orElse(null);
            if (signUp == null) {
                interaction.refuse(TournamentRefusal.TOURNAMENT_OVER);
            } else if (signUp.isPending()) {
                handler.accept(interaction, signUp);
            } else {
                sheets.refreshIfClicked(interaction, signUp.id());
                if (onceStarted.isPresent() && signUp.status() == SignUp.Status.STARTED) {
                    onceStarted.get().run(interaction, new ButtonId(id.action(), signUp.tournamentId(), 0, 0));
                } else {
                    interaction.replyEphemeral(view(interaction, signUp).outcome(Match.UNSHOWN));
                }
            }
        };
    }

    private static BiConsumer<PendingInteraction, SignUp> ifOrganiser(BiConsumer<PendingInteraction, SignUp> handler) {
        return (interaction, signUp) -> {
            if (interaction.isByModerator()
                    || signUp.opener() == interaction.request().member()) {
                handler.accept(interaction, signUp);
            } else {
                interaction.refuse(TournamentRefusal.NOT_THE_ORGANISER);
            }
        };
    }

    private static SignUpView view(PendingInteraction interaction, SignUp signUp) {
        return new SignUpView(signUp, interaction.words());
    }
}
