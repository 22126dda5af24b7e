package tictactoe.terminal;

import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.RunLast;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;
import tictactoe.common.Named;
import tictactoe.game.First;
import tictactoe.lineup.EngineName;
import tictactoe.rules.Mark;
import tictactoe.rules.Variant;

/** Adds the terminal's commands to a command line. */
public final class Commands {
    private Commands() {}

    /** The terminal is asked for only once the arguments are read, because they may name the file of settings. */
    public static CommandLine addTo(CommandLine root, Supplier<Terminal> terminal) {
        return root.addSubcommand(new PlayCommand(terminal))
                .addSubcommand(new MatchCommand(terminal))
                .addSubcommand(new AnalyseCommand(terminal))
                .addSubcommand(new PuzzleCommand(terminal))
                .registerConverter(EngineName.class, oneOf(EngineName.class))
                .registerConverter(Contender.class, new Contender.Any())
                .registerConverter(Variant.class, oneOf(Variant.class))
                .registerConverter(Mark.class, oneOf(Mark.class))
                .registerConverter(First.class, oneOf(First.class))
                .setSubcommandsCaseInsensitive(true)
                .setExpandAtFiles(false)
                .setExecutionStrategy(Commands::run)
                .setParameterExceptionHandler((mistake, args) -> report(mistake));
    }

    private static int run(ParseResult parsed) {
        try {
            return new RunLast().execute(parsed);
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof Screen.ClosedException closed) {
                failure.getCommandLine().getErr().println(closed.getMessage());
                return ExitCode.SOFTWARE;
            }
            throw failure;
        }
    }

    private static <T extends Enum<T> & Named> ITypeConverter<T> oneOf(Class<T> type) {
        String ids = Stream.of(type.getEnumConstants()).map(Named::id).collect(Collectors.joining(", "));
        return text -> Named.find(type, Typed.plain(text))
                .orElseThrow(() -> new TypeConversionException("'" + text + "' is not one of " + ids));
    }

    private static int report(ParameterException mistake) {
        CommandLine command = mistake.getCommandLine();
        String message = String.valueOf(mistake.getMessage());
        if (mistake instanceof UnmatchedArgumentException || mistake instanceof MissingParameterException) {
            message += command.getSubcommands().isEmpty()
                    ? ". Usage: " + command.getHelp().synopsis(0)
                    : ". The commands are "
                            + String.join(", ", command.getSubcommands().keySet());
        }
        command.getErr().println(message.replaceAll("\\s+", " ").strip());
        return ExitCode.USAGE;
    }
}
