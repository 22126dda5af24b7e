package tictactoe.discord.command;

import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import net.dv8tion.jda.api.interactions.commands.CommandInteractionPayload;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import tictactoe.game.MoveClock;
import tictactoe.rules.Named;
import tictactoe.rules.Variant;

/** The options that a member gave. Discord has checked them against the command's definition. */
record Options(CommandInteractionPayload input) {
    Optional<OptionMapping> get(String name) {
        return Optional.ofNullable(input.getOption(name));
    }

    String subcommand() {
        return Objects.requireNonNullElse(input.getSubcommandName(), "");
    }

    String text(String required) {
        return get(required).orElseThrow().getAsString();
    }

    long id(String required) {
        return get(required).orElseThrow().getAsLong();
    }

    Variant board() {
        return choice("board", Variant.class).orElse(Variant.DEFAULT);
    }

    Optional<Duration> clock() {
        return choice("clock", MoveClock.class).map(MoveClock::length);
    }

    Optional<Boolean> flag(String name) {
        return get(name).map(OptionMapping::getAsBoolean);
    }

    <T extends Enum<T> & Named> Optional<T> choice(String name, Class<T> type) {
        return get(name).flatMap(option -> Named.find(type, option.getAsString()));
    }
}
