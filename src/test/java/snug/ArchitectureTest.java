package snug;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import snug.format.Formats;
import snug.geometry.Jts;

class ArchitectureTest {
    /** Lowest first. A package imports only from the rows before its own. */
    private static final List<List<String>> ROWS = List.of(
            List.of("geometry", "io"),
            List.of("image"),
            List.of("trace"),
            List.of("project"),
            List.of("collider", "art"),
            List.of("format", "store", "derive"),
            List.of("workflow"),
            List.of("editor", "stage"),
            List.of("ui", "cli"));

    private final JavaClasses classes = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/"))
            .importPackages("snug");

    @Test
    void packagesImportOnlyFromRowsBelow() {
        Map<String, Integer> rows = new HashMap<>(Map.of("", ROWS.size()));
        ROWS.forEach(row -> row.forEach(name -> rows.put(name, ROWS.indexOf(row))));
        assertThat(classes)
                .isNotEmpty()
                .allSatisfy(type -> assertThat(rows).containsKey(topPackage(type.getPackageName())));
        List<String> upward = classes.stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(dependency -> dependency.getTargetClass().getName().startsWith("snug."))
                .filter(dependency -> {
                    String from = topPackage(dependency.getOriginClass().getPackageName());
                    String to = topPackage(dependency.getTargetClass().getPackageName());
                    return !from.equals(to) && rows.get(to) >= rows.get(from);
                })
                .map(dependency -> dependency.getDescription())
                .toList();
        assertThat(upward).isEmpty();
    }

    @Test
    void onlyTheWindowImportsJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("snug.ui..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "org.controlsfx..", "atlantafx..", "org.kordamp..")
                .check(classes);
    }

    @Test
    void onlyGeometryUsesJts() {
        noClasses()
                .that()
                .resideOutsideOfPackage("snug.geometry..")
                .should()
                .dependOnClassesThat(resideInAPackage("org.locationtech..").or(equivalentTo(Jts.class)))
                .check(classes);
    }

    @Test
    void formatsAreFreeOfCyclesButForTheRegistry() {
        JavaClasses formats = classes.that(resideInAPackage("snug.format..").and(not(equivalentTo(Formats.class))));
        slices().matching("snug.(**)").should().beFreeOfCycles().check(formats);
        noClasses().should().dependOnClassesThat(equivalentTo(Formats.class)).check(formats);
    }

    private static String topPackage(String name) {
        return name.replaceFirst("^snug\\.?([^.]*).*", "$1");
    }
}
