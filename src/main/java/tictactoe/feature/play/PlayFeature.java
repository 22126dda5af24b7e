package tictactoe.feature.play;

import tictactoe.feature.Core;
import tictactoe.feature.Feature;
import tictactoe.feature.Registry;
import tictactoe.feature.ladder.ClimbStore;
import tictactoe.feature.level.Difficulty;
import tictactoe.feature.records.RatedGames;
import tictactoe.match.BoardAction;

public final class PlayFeature implements Feature {
    @Override
    public void install(Core core, Registry registry) {
        Difficulty difficulty = new Difficulty(core.members(), core.settings(), core.matches());
        Lobby lobby = new Lobby(
                core.matches(),
                core.settings(),
                core.limits(),
                core.members(),
                new RatedGames(core.database()),
                core.bot(),
                core.random());
        PlayCommand command = new PlayCommand(lobby, difficulty, core.boards());
        NextGames nextGames =
                new NextGames(core.matches(), lobby, core.settings(), core.limits(), difficulty, core.bot());

        registry.commands.add(command);
        registry.commands.add(new PlayMenu(command));
        registry.buttons.putAll(new MatchButtons(
                        core.matches(), lobby, new Play(core.matches(), core.bot()), core.boards(), core.clock())
                .clicks());
        NextGameButtons next = new NextGameButtons(nextGames, core.boards(), core.commandNames());
        registry.buttons.putAll(next.clicks());
        registry.buttons.putAll(new PanelButtons(
                        difficulty,
                        new ClimbStore(core.database()),
                        command,
                        core.matches(),
                        core.settings(),
                        core.limits(),
                        registry.entries,
                        core.commandNames())
                .clicks());
        registry.buttons.put(
                BoardAction.CHALLENGE_BACK,
                core.boards()
                        .onCurrentMessage((interaction, id, expired) -> command.challengeBack(interaction, expired)));
        ResultSharing sharing =
                new ResultSharing(new ShareStore(core.database()), core.limits(), core.themes(), core.commandNames());
        registry.buttons.put(
                PlayAction.SHARE_GAME,
                core.boards().onCurrentMessage((interaction, id, match) -> sharing.share(interaction, match)));
        registry.boardParts.add(ResultSharing::addTo);
        registry.commitParts.add(new UnshownNextGames());
        registry.boardParts.add(next::addTo);
    }
}
