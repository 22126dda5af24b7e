package tictactoe;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaCall;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import tictactoe.rules.Position;
import tictactoe.rules.Variant;

class ArchitectureTest {
    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("tictactoe");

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
                .haveNameNotMatching(".*\\.(Lineup|PuzzleCalendar|Tournament)(\\$.*)?")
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
