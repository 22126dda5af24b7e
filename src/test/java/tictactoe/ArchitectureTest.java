package tictactoe;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaCall;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.rules.Position;
import tictactoe.rules.Variant;

class ArchitectureTest {
    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("tictactoe");

    @ParameterizedTest
    @ValueSource(strings = {"tictactoe.(*)..", "tictactoe.(*).(*)..", "tictactoe.(**)"})
    void noPackagesFormACycleAtAnyDepth(String depth) {
        slices().matching(depth).should().beFreeOfCycles().check(MAIN);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "common, common",
        "rules, common|rules",
        "engine, common|rules|engine",
        "lineup, common|rules|engine|lineup",
        "game, common|rules|engine|lineup|game",
        "text, common|rules|engine|lineup|game|text",
        "platform, common|text(?=.(Words|Languages|CommandNames))|platform",
        "policy, common|rules|engine|lineup|game|text|platform|policy",
        "match, common|rules|engine|lineup|game|text|platform|policy|match",
        "feature, common|rules|engine|lineup|game|text|platform|policy|match|feature",
        "wiring, common|rules|engine|lineup|game|text|platform|policy|match|feature|wiring",
        "api, common|rules|engine|lineup|game|text|platform|policy|match|feature|wiring|api",
        "demo, common|text|platform|wiring|demo",
        "terminal, common|rules|engine|lineup|game|text|feature.puzzle|terminal"
    })
    void aPackageUsesOnlyThoseBeneathIt(String name, String allowed) {
        noClasses()
                .that()
                .resideInAPackage("tictactoe." + name + "..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("tictactoe\\.(?!(" + allowed + ")\\.).*")
                .check(MAIN);
    }

    @Test
    void onlyTheListOfFeaturesAndTheTerminalReachIntoOne() {
        noClasses()
                .that()
                .haveNameNotMatching("tictactoe\\.(feature\\.[a-z]+\\.|terminal\\.|wiring\\.Features).*")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("tictactoe.feature.*")
                .check(MAIN);
    }

    @ParameterizedTest
    @ValueSource(strings = {"puzzle", "tournament"})
    void nothingBelowTheFeaturesIsNamedAfterOne(String feature) {
        Stream<String> names = MAIN.stream()
                .filter(type -> !type.getName().matches("tictactoe\\.(feature\\.[a-z]+|terminal)\\..*"))
                .flatMap(type -> type.getMembers().stream())
                .map(JavaMember::getFullName);

        assertThat(names)
                .isNotEmpty()
                .noneMatch(name -> name.toLowerCase(Locale.ROOT).contains(feature));
    }

    @Test
    void mostTypesArePrivateToTheirPackage() {
        List<JavaClass> types = MAIN.stream()
                .filter(type -> type.isTopLevelClass() && !type.getSimpleName().equals("package-info"))
                .toList();

        assertThat(types)
                .filteredOn(type -> type.getModifiers().contains(JavaModifier.PUBLIC))
                .hasSizeLessThan(types.size() / 2);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "net.dv8tion.jda.api.events, platform.gateway|api|app",
        "org.jdbi, platform.(db|clock|outbox)|policy|match|feature|api",
        "org.flywaydb, platform.db",
        "com.sun.net.httpserver, app|demo",
        "org.commonmark, demo",
        "ch.qos.logback, app",
        "org.tomlj, app",
        "picocli, app|terminal",
        "io.micrometer.prometheusmetrics, app"
    })
    void aLibraryStaysInItsOwnPackages(String library, String owners) {
        noClasses()
                .that()
                .haveNameNotMatching("tictactoe\\.(" + owners + ")\\..*")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library + "..")
                .check(MAIN);
    }

    @Test
    void oneClassUsesJdasInternals() {
        noClasses()
                .that()
                .haveNameNotMatching(".*\\.JdaInternals(\\$.*)?")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("net.dv8tion.jda.internal..")
                .check(MAIN);
    }

    @Test
    void theKindsOfEngineStayBehindEngines() {
        noClasses()
                .that()
                .resideOutsideOfPackages("tictactoe.engine..", "tictactoe.lineup")
                .and()
                .doNotHaveSimpleName("RunComposer")
                .and()
                .doNotHaveSimpleName("Review")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("tictactoe.engine.*")
                .check(MAIN);
    }

    @Test
    void onlyTheRulesAndThoseWhoChooseABoardKnowOneFromAnother() {
        noClasses()
                .that()
                .resideOutsideOfPackage("tictactoe.rules")
                .and()
                .haveNameNotMatching(".*\\.(Lineup|PuzzleCalendar|RunComposer|Tournament)(\\$.*)?")
                .should()
                .accessFieldWhere(DescribedPredicate.describe(
                        "it is one board",
                        access -> access.getTargetOwner().isEquivalentTo(Variant.class)
                                && !access.getName().equals("DEFAULT")))
                .check(MAIN);
        noClasses()
                .that()
                .resideOutsideOfPackages("tictactoe.rules", "tictactoe.engine..")
                .should()
                .dependOnClassesThat(JavaClass.Predicates.implement(Position.class))
                .check(MAIN);
    }

    @Test
    void everyStaticFieldIsFinal() {
        fields().that().areStatic().should().beFinal().check(MAIN);
    }

    @Test
    void timeAndChanceArePassedInFromTheApp() {
        noClasses()
                .that()
                .resideOutsideOfPackages("tictactoe.app..", "tictactoe.api")
                .should()
                .callCodeUnitWhere(DescribedPredicate.describe(
                        "the target is the system's clock or unseeded chance", ArchitectureTest::readsClockOrChance))
                .check(MAIN);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(MAIN.stream()
                        .map(JavaClass::getPackage)
                        .distinct()
                        .filter(found -> !found.isAnnotatedWith(NullMarked.class))
                        .map(found -> found.getName()))
                .isEmpty();
    }

    private static boolean readsClockOrChance(JavaCall<?> call) {
        String target = call.getTarget().getFullName();
        return Stream.of(
                        "java\\.lang\\.(System\\.currentTimeMillis|Math\\.random)\\(\\)",
                        "java\\.time\\.\\w+\\.now\\((java\\.time\\.ZoneId)?\\)",
                        "java\\.time\\.(Clock|InstantSource)\\.system.*",
                        "java\\..*(Random|Date)\\.<init>\\(\\)",
                        ".*\\.(ThreadLocalRandom\\.current|UUID\\.randomUUID|RandomGenerator\\.(getDefault|of))\\(.*",
                        "java\\.util\\.Collections\\.shuffle\\(java\\.util\\.List\\)")
                .anyMatch(target::matches);
    }
}
