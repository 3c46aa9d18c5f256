package io.hivescout;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Keeps Hive at the edge, so that the formulas stay pure and release differences in one place. */
final class ArchitectureTest {
  private static final JavaClasses SCOUT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("io.hivescout");

  private static final List<String> EVERYWHERE =
      List.of("java..", "io.hivescout..", "org.jspecify..", "com.google.auto.value..");

  /** The libraries that a package may use. One that is not listed may use none. */
  private static final Map<String, List<String>> LIBRARIES =
      Map.of(
          "io.hivescout", List.of("org.apache.hadoop..", "org.slf4j.."),
          "io.hivescout.hive",
              List.of(
                  "org.apache.hadoop..",
                  "org.apache.hive..",
                  "org.apache.tez..",
                  "org.apache.thrift..",
                  "org.slf4j.."),
          "io.hivescout.sql",
              List.of(
                  "org.apache.hadoop.hive.ql.parse",
                  "org.apache.hadoop.hive.ql.lib",
                  "org.antlr.."),
          "io.hivescout.storage",
              List.of(
                  "org.apache.hadoop.conf",
                  "org.apache.hadoop.fs..",
                  "org.apache.hadoop.io..",
                  "org.apache.hadoop.security",
                  "org.apache.hadoop.util",
                  "org.apache.orc..",
                  "org.apache.hadoop.hive.ql.io.sarg",
                  "org.slf4j.."),
          "io.hivescout.audit.log",
              List.of(
                  "org.apache.hadoop.conf",
                  "org.apache.hadoop.fs..",
                  "org.apache.hadoop.io",
                  "org.apache.hadoop.security",
                  "org.slf4j.."),
          "io.hivescout.audit", List.of("com.google.gson.."),
          "io.hivescout.history", List.of("com.google.gson.."));

  static Stream<String> packages() {
    return SCOUT.stream().map(JavaClass::getPackageName).distinct().sorted();
  }

  @ParameterizedTest
  @MethodSource("packages")
  void usesOnlyItsOwnLibraries(String name) {
    List<String> allowed = new ArrayList<>(EVERYWHERE);
    allowed.addAll(LIBRARIES.getOrDefault(name, List.of()));

    classes()
        .that()
        .resideInAPackage(name)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(allowed.toArray(String[]::new))
        .check(SCOUT);
  }

  @Test
  void purePackagesDoNotReachHiveOrStorageThroughOthers() {
    noClasses()
        .that()
        .resideOutsideOfPackages(
            "io.hivescout", "io.hivescout.hive", "io.hivescout.storage", "io.hivescout.audit..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "io.hivescout", "io.hivescout.hive", "io.hivescout.storage", "io.hivescout.audit.log")
        .check(SCOUT);
  }

  @Test
  void factsKnowNothingOfWhatIsMadeOfThem() {
    String[] facts = {
      "io.hivescout.plan", "io.hivescout.settings", "io.hivescout.listing", "io.hivescout.text"
    };

    classes()
        .that()
        .resideInAnyPackage(facts)
        .should()
        .onlyDependOnClassesThat(
            JavaClass.Predicates.resideInAnyPackage(facts)
                .or(JavaClass.Predicates.resideOutsideOfPackage("io.hivescout..")))
        .check(SCOUT);
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("io.(**)").should().beFreeOfCycles().check(SCOUT);
  }
}
