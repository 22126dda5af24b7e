package tictactoe.feature.records;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.SubcommandData;
import tictactoe.feature.Erasure;
import tictactoe.feature.RecentCounts;
import tictactoe.feature.SettingsPart;
import tictactoe.match.Searches;
import tictactoe.platform.discord.BasicRefusal;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Definitions;
import tictactoe.platform.discord.Draft;
import tictactoe.platform.discord.Markup;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.Options;
import tictactoe.platform.discord.PendingInteraction;
import tictactoe.text.Words;

/** {@code /settings clear-records}, and its Confirm. */
record ClearRecords(Erasure erasure, Searches searches, RecentCounts counts, Set<Long> guildsBeingCleared)
        implements SettingsPart {
    ClearRecords(Erasure erasure, Searches searches, RecentCounts counts) {
        this(erasure, searches, counts, ConcurrentHashMap.newKeySet());
    }

    @Override
    public String name() {
        return "clear-records";
    }

    @Override
    public SubcommandData definition(Definitions definitions) {
        return definitions
                .subcommand("settings.clear-records")
                .addOptions(definitions.option(OptionType.USER, "settings.clear-records.member"));
    }

    @Override
    public void run(PendingInteraction interaction, Options options) {
        Optional<Long> member = options.number("member");
        Words words = interaction.words();
        interaction.replyEphemeral(MessageBody.of(
                words.say(
                        member.isPresent() ? "settings.clear-member-ask" : "settings.clear-ask",
                        Map.of("member", member.map(Markup::member).orElse(""))),
                List.of(ButtonId.of(RecordsAction.CLEAR_RECORDS, member.orElse(0L))
                        .button(ButtonStyle.DANGER, "confirm", words))));
    }

    void confirm(PendingInteraction interaction, ButtonId id) {
        if (!interaction.isByModerator()) {
            interaction.refuse(BasicRefusal.NOT_A_MODERATOR);
            return;
        }
        long guild = interaction.request().guild();
        MessageBody cleared = MessageBody.of(interaction.words().say("settings.cleared"));
        Optional<Long> member = id.subject() == 0 ? Optional.empty() : Optional.of(id.subject());
        // A large guild's take many seconds, in which the lane must go on, and no more than one search thread be held.
        if (!guildsBeingCleared.add(guild)) {
            interaction.refuse(BasicRefusal.BUSY);
            return;
        }
        CompletableFuture<Draft> done = searches.inBackground(() -> {
            erasure.records(guild, member);
            counts.forget();
            return cleared;
        });
        interaction.rewriteWhenReady(done.whenComplete((body, failure) -> guildsBeingCleared.remove(guild)));
    }
}
