package io.hivescout.sandbox.linkage;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivescout.sandbox.ClassPaths;
import io.hivescout.sandbox.Project;
import io.hivescout.sandbox.Release;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;

/** One jar serves every release, also on the paths that no query of ours takes. */
@Tag("smoke")
final class LinkageIT {
  private static final int MAJOR_VERSION_OFFSET = 6;

  @Test
  void everyReferenceResolvesOnTheRelease() throws IOException {
    List<Path> classPath = new ArrayList<>(ClassPaths.of(Release.selected()));
    classPath.add(Project.scoutJar());

    assertThat(faults(classPath)).as("on Hive %s", Release.selected()).isEmpty();
  }

  @Test
  void referencesDoNotResolveWithoutHive() throws IOException {
    assertThat(faults(List.of(Project.scoutJar())))
        .contains("io/hivescout/ScoutHook: org/apache/hadoop/hive/ql/hooks/HookContext is missing");
  }

  @Test
  void isJava8Bytecode() throws IOException {
    assertThat(classes())
        .isNotEmpty()
        .filteredOn(type -> type.readUnsignedShort(MAJOR_VERSION_OFFSET) > Opcodes.V1_8)
        .extracting(ClassReader::getClassName)
        .isEmpty();
  }

  @Test
  void holdsNothingThatCouldHideOneOfHivesFiles() throws IOException {
    try (ZipFile jar = new ZipFile(Project.scoutJar().toFile())) {
      assertThat(jar.stream().filter(entry -> !entry.isDirectory()).map(ZipEntry::getName))
          .allMatch(
              name ->
                  name.startsWith("io/hivescout/")
                      || name.startsWith("META-INF/maven/io.hivescout/")
                      || name.equals("META-INF/MANIFEST.MF"));
    }
  }

  private static List<String> faults(List<Path> classPath) throws IOException {
    try (Linker linker = new Linker(classPath)) {
      return classes().stream().flatMap(linker::faults).sorted().toList();
    }
  }

  private static List<ClassReader> classes() throws IOException {
    List<ClassReader> classes = new ArrayList<>();
    try (ZipFile jar = new ZipFile(Project.scoutJar().toFile())) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        if (entry.getName().endsWith(".class")) {
          classes.add(new ClassReader(jar.getInputStream(entry)));
        }
      }
    }
    return classes;
  }
}
