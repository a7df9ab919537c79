package keyward;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnitAccess;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Holds the direction of the arrows between packages, and keeps the machine out of what a seed means. */
class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("keyward");

    /** A package may also use whatever these use. */
    private static final Map<String, List<String>> MAY_USE = Map.ofEntries(
            Map.entry("random", List.of()),
            Map.entry("words", List.of()),
            Map.entry("grid", List.of("random")),
            Map.entry("rules", List.of("grid")),
            Map.entry("spell", List.of("rules", "words")),
            Map.entry("content", List.of("spell")),
            Map.entry("solver", List.of("rules")),
            Map.entry("generation", List.of("solver", "content")),
            Map.entry("run", List.of("generation")),
            Map.entry("puzzle", List.of("run")),
            Map.entry("history", List.of("run")),
            Map.entry("storage", List.of("history", "com.google.gson", "org.apache.commons.io")),
            Map.entry(
                    "ui",
                    List.of(
                            "puzzle",
                            "history",
                            "com.google.gson",
                            "org.apache.commons.io",
                            "com.googlecode.lanterna",
                            "org.jline")),
            Map.entry("cli", List.of("storage", "ui", "picocli")));

    private static final Set<String> EXACT = Set.of(
            "random", "words", "grid", "rules", "spell", "content", "solver", "generation", "run", "puzzle", "history");

    @Test
    void everyPackageIsInTheTable() {
        assertEquals(
                MAY_USE.keySet(), CLASSES.stream().map(ArchitectureTest::layer).collect(Collectors.toSet()));
    }

    @Test
    void packagesUseOnlyWhatIsBelowThem() {
        for (String layer : MAY_USE.keySet()) {
            List<String> allowed = new ArrayList<>(List.of("java..", "org.jspecify.."));
            addWithAllBelow(layer, allowed);
            classes()
                    .that()
                    .resideInAPackage("keyward." + layer + "..")
                    .should()
                    .onlyDependOnClassesThat()
                    .resideInAnyPackage(allowed.toArray(String[]::new))
                    .check(CLASSES);
        }
    }

    @Test
    void theFoldersOfStorageFormNoCycle() {
        slices().matching("keyward.(**)")
                .should()
                .beFreeOfCycles()
                .check(CLASSES.that(resideInAPackage("keyward.storage..")));
    }

    @Test
    void onlyTheCommandLineReadsTheClockOrTheEnvironment() {
        assertNone(type -> !layer(type).equals("cli"), ArchitectureTest::readsTheMachine);
    }

    @Test
    void nothingBelowStorageTimesItselfOrDrawsFromALibrary() {
        assertNone(ArchitectureTest::exact, ArchitectureTest::varies);
    }

    @Test
    void nothingUsesTheDefaultLocale() {
        assertNone(type -> true, ArchitectureTest::usesTheDefaultLocale);
    }

    @Test
    void nothingBelowStorageWalksAHashTable() {
        assertNone(ArchitectureTest::exact, ArchitectureTest::walksInHashOrder);
    }

    @Test
    void rulesAndWhatIsBuiltOnThemDoNoInputOrOutput() {
        noClasses()
                .that()
                .resideInAnyPackage(EXACT.stream()
                        .filter(layer -> !layer.equals("words"))
                        .map(layer -> "keyward." + layer + "..")
                        .toArray(String[]::new))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.io..", "java.nio.file..", "java.nio.channels..", "java.net..")
                .check(CLASSES);
    }

    @Test
    void eachCheckCatchesAnOffender() {
        JavaClasses offender = new ClassFileImporter().importClasses(Offender.class);
        assertEquals(
                2,
                find(offender, type -> true, ArchitectureTest::readsTheMachine).size());
        assertEquals(1, find(offender, type -> true, ArchitectureTest::varies).size());
        assertEquals(
                1,
                find(offender, type -> true, ArchitectureTest::usesTheDefaultLocale)
                        .size());
        assertEquals(
                2,
                find(offender, type -> true, ArchitectureTest::walksInHashOrder).size());
    }

    static final class Offender {
        List<Object> offend(Map<String, String> map, Set<String> set) {
            return List.of(
                    System.getenv(),
                    System.currentTimeMillis(),
                    Math.random(),
                    String.format("%d", map.size()),
                    new HashMap<>(map).keySet(),
                    Set.copyOf(set).iterator());
        }
    }

    private static boolean readsTheMachine(JavaAccess<?> access) {
        return calls(access, System.class, "getenv", "currentTimeMillis")
                || (access.getTargetOwner().getPackageName().equals("java.time")
                        && access.getName().matches("now|system.*")
                        && !takes(access, java.time.Clock.class));
    }

    private static boolean varies(JavaAccess<?> access) {
        return calls(access, System.class, "nanoTime", "getProperty", "identityHashCode", "lineSeparator")
                || calls(access, Math.class, "random")
                || calls(access, java.util.Collections.class, "shuffle")
                || access.getTargetOwner().isAssignableTo(java.util.random.RandomGenerator.class);
    }

    private static boolean usesTheDefaultLocale(JavaAccess<?> access) {
        return calls(access, Locale.class, "getDefault")
                || (!takes(access, Locale.class)
                        && (calls(access, String.class, "toLowerCase", "toUpperCase", "format", "formatted")
                                || calls(access, java.io.PrintStream.class, "printf", "format")));
    }

    /** Bytecode does not say which set is walked, so a class may make a hashed one, or walk one, but not both. */
    private static boolean walksInHashOrder(JavaAccess<?> access) {
        return walksOneItMade(access, Set.class, HashSet.class, "toSet")
                || walksOneItMade(access, Map.class, HashMap.class, "toMap", "groupingBy");
    }

    private static boolean walksOneItMade(JavaAccess<?> access, Class<?> type, Class<?> hashed, String... collectors) {
        String[] walks = {"iterator", "stream", "forEach", "toArray", "keySet", "values", "entrySet"};
        return (calls(access, type, walks) || calls(access, hashed, walks))
                && access.getOriginOwner().getAccessesFromSelf().stream()
                        .anyMatch(other -> calls(other, hashed, "<init>")
                                || calls(other, type, "of", "ofEntries", "copyOf")
                                || calls(other, Collectors.class, collectors));
    }

    private static boolean calls(JavaAccess<?> access, Class<?> owner, String... names) {
        return access.getTargetOwner().isEquivalentTo(owner) && List.of(names).contains(access.getName());
    }

    private static boolean takes(JavaAccess<?> access, Class<?> parameter) {
        return access instanceof JavaCodeUnitAccess<?> call
                && call.getTarget().getRawParameterTypes().stream().anyMatch(type -> type.isEquivalentTo(parameter));
    }

    private static void assertNone(Predicate<JavaClass> where, Predicate<JavaAccess<?>> offends) {
        assertEquals(Set.of(), find(CLASSES, where, offends));
    }

    private static Set<String> find(JavaClasses classes, Predicate<JavaClass> where, Predicate<JavaAccess<?>> offends) {
        return classes.stream()
                .filter(where)
                .flatMap(type -> type.getAccessesFromSelf().stream())
                .filter(offends)
                .map(JavaAccess::getDescription)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static void addWithAllBelow(String name, List<String> allowed) {
        allowed.add((MAY_USE.containsKey(name) ? "keyward." + name : name) + "..");
        MAY_USE.getOrDefault(name, List.of()).forEach(below -> addWithAllBelow(below, allowed));
    }

    private static boolean exact(JavaClass type) {
        return EXACT.contains(layer(type));
    }

    private static String layer(JavaClass type) {
        return type.getName().split("\\.", -1)[1];
    }
}
