package tictactoe.terminal;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;
import tictactoe.common.Named;
import tictactoe.lineup.BotChoice;
import tictactoe.lineup.EngineName;
import tictactoe.lineup.Level;
import tictactoe.lineup.Rung;
import tictactoe.rules.Variant;

/** An engine, a level or a rung's number, as it was typed. A number means nothing until the board is known. */
record Contender(String id) {
    /** Empty for a number that the board's ladder does not have. */
    Optional<BotChoice> on(Variant board) {
        return id.matches("0*\\d{1,9}")
                ? Rung.find(board, Integer.parseInt(id)).map(BotChoice.class::cast)
                : BotChoice.find(id);
    }

    private static Contender read(String text, Stream<? extends Named> allowed) {
        String id = Typed.plain(text).toLowerCase(Locale.ROOT);
        List<String> names = allowed.map(Named::id).toList();
        if (!names.contains(id) && !id.matches("-?\\d+")) {
            throw new TypeConversionException(
                    "'" + text + "' is not one of " + String.join(", ", names) + ", or the number of a rung");
        }
        return new Contender(id);
    }

    static final class Any implements ITypeConverter<Contender> {
        @Override
        public Contender convert(String text) {
            return read(text, Stream.concat(Stream.of(EngineName.values()), Stream.of(Level.values())));
        }
    }

    static final class OnLadder implements ITypeConverter<Contender> {
        @Override
        public Contender convert(String text) {
            return read(text, Stream.of(Level.values()));
        }
    }
}
