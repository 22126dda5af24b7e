package tictactoe.text;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tictactoe.common.Named;
import tictactoe.common.Refusal;
import tictactoe.engine.Reason;
import tictactoe.engine.Value;
import tictactoe.game.Challenge.Status;
import tictactoe.game.Ending.Cause;
import tictactoe.game.First;
import tictactoe.lineup.EngineName;
import tictactoe.lineup.Level;
import tictactoe.lineup.Lineup;
import tictactoe.policy.Limit;
import tictactoe.rules.Variant;

class KeysTest {
    private static final Set<String> KEYS =
            Languages.bundled().english().texts().keySet();

    @Test
    void everyKeyWrittenInTheSourceExists() throws IOException {
        String sections =
                KEYS.stream().map(key -> key.split("\\.")[0]).distinct().collect(joining("|"));
        Pattern literal = Pattern.compile("(?:say\\(\\s*\"|\"(?=(?:" + sections + ")\\.))([a-z.-]+[a-z])\"(?!\\s*\\+)");
        List<String> used = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                literal.matcher(Files.readString(file)).results().forEach(match -> used.add(match.group(1)));
            }
        }

        assertThat(used).contains("end.draw");
        // A command's parts are named by their path, without the section.
        assertThat(missing(used.stream()
                        .filter(key -> !Languages.RETIRED.contains(key))
                        .filter(path -> !KEYS.contains("command." + path))))
                .isEmpty();
    }

    @Test
    void everyKeyMadeFromAnEnumExists() {
        Stream<Stream<String>> derived = Stream.of(
                keys("level.%s", Level.values()),
                keys("level.%s.meaning", Level.values()),
                keys("reason.%s", Reason.values()),
                refusalKeys(),
                keys("end.%s", Cause.values()),
                keys("first.%s", First.values()),
                keys("rule.%s", Variant.values()),
                keys("engine.%s", EngineName.values()),
                keys("settings.name.%s", Limit.values()),
                Stream.of(Variant.values())
                        .map(variant -> "level." + Lineup.of(variant).topTitle()),
                keys("command.settings.limits.%s", Limit.values()),
                keys(
                        "challenge.%s",
                        EnumSet.complementOf(EnumSet.of(Status.WAITING)).toArray(Named[]::new)),
                keys("review.slip.%s", Value.Exact.WIN, Value.Exact.DRAW),
                Stream.of(
                                "back",
                                "accept",
                                "decline",
                                "withdraw",
                                "abort",
                                "resign",
                                "rematch",
                                "hint",
                                "undo",
                                "review")
                        .map(action -> "button." + action),
                IntStream.rangeClosed(1, 9).mapToObj(place -> "place." + place));

        assertThat(missing(derived.flatMap(Function.identity()))).isEmpty();
    }

    private static Stream<String> keys(String format, Named... values) {
        return Stream.of(values).map(value -> format.formatted(value.id()));
    }

    private static List<String> missing(Stream<String> keys) {
        return keys.filter(key -> !KEYS.contains(key)).toList();
    }

    private static Stream<String> refusalKeys() {
        List<String> keys = new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages("tictactoe").stream()
                        .filter(type -> type.isEnum() && type.isAssignableTo(Refusal.class))
                        .flatMap(type -> Stream.of(type.reflect().getEnumConstants()))
                        .map(refusal -> ((Refusal) refusal).key())
                        .toList();
        assertThat(keys).contains("refusal.not-your-turn", "refusal.tournament-full");
        return keys.stream();
    }
}
