package tictactoe.text;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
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
    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("tictactoe");
    private static final Pattern KEY_SHAPE = Pattern.compile("[a-z][a-z-]*(\\.[a-z0-9-]*[a-z0-9])+");

    /** Packages, system properties, meters, columns and files. Listing these, and not the sections, catches a misspelt section. */
    private static final Pattern OTHER_NAMES = Pattern.compile(
            "(com|net|org|java|sun|user|networkaddress|games|heartbeat|discord|cache)\\..*|.*\\.(encoding|toml|java|txt|weights|crt|db(-.*)?)");

    @Test
    void everyKeyInTheCompiledCodeExists() throws IOException {
        List<String> used = new ArrayList<>();
        for (JavaClass type : MAIN) {
            used.addAll(textsIn(type));
        }
        used.removeIf(text ->
                !KEY_SHAPE.matcher(text).matches() || OTHER_NAMES.matcher(text).matches());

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
                keys("variant.%s", Variant.values()),
                keys("engine.%s", EngineName.values()),
                keys("settings.name.%s", Limit.values()),
                Stream.of(Variant.values())
                        .map(variant -> "level." + Lineup.of(variant).topTitle()),
                keys("command.settings.limits.%s", Limit.values()),
                keys(
                        "challenge.%s",
                        EnumSet.complementOf(EnumSet.of(Status.WAITING)).toArray(Named[]::new)),
                keys("review.slip.%s", Value.Exact.WIN, Value.Exact.DRAW),
                keys("review.harm.%s", Value.Exact.WIN, Value.Exact.DRAW),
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
        List<String> keys = MAIN.stream()
                .filter(type -> type.isEnum() && type.isAssignableTo(Refusal.class))
                .flatMap(type -> Stream.of(type.reflect().getEnumConstants()))
                .map(refusal -> ((Refusal) refusal).key())
                .toList();
        assertThat(keys).contains("refusal.not-your-turn", "refusal.tournament-full");
        return keys.stream();
    }

    /** The texts in a class file's constant pool, which has every literal. Its layout is in section 4.4 of the JVM's specification. */
    private static List<String> textsIn(JavaClass type) throws IOException {
        List<String> texts = new ArrayList<>();
        try (InputStream file = type.getSource().orElseThrow().getUri().toURL().openStream()) {
            DataInputStream in = new DataInputStream(file);
            in.skipNBytes(8);
            int slots = in.readUnsignedShort();
            int slot = 1;
            while (slot < slots) {
                int tag = in.readUnsignedByte();
                switch (tag) {
                    case 1 -> texts.add(in.readUTF());
                    case 7, 8, 16, 19, 20 -> in.skipNBytes(2);
                    case 15 -> in.skipNBytes(3);
                    case 3, 4, 9, 10, 11, 12, 17, 18 -> in.skipNBytes(4);
                    case 5, 6 -> in.skipNBytes(8);
                    default -> throw new IOException("unknown constant " + tag + " in " + type.getName());
                }
                // A long or a double takes two slots.
                slot += tag == 5 || tag == 6 ? 2 : 1;
            }
        }
        return texts;
    }
}
