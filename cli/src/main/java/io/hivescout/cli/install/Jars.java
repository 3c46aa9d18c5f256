package io.hivescout.cli.install;

import static java.util.stream.Collectors.toList;

import io.hivescout.cli.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Scout's jars in a Hive home. */
final class Jars {
  private static final Pattern NAME = Pattern.compile("hive-scout(-\\d.*)?\\.jar");

  private final Path home;

  Jars(Path home) {
    this.home = home;
  }

  Path target() {
    return home.resolve("lib/hive-scout.jar");
  }

  /** Leaves one jar, in lib/: Hive ships whatever is in auxlib/ with every job. */
  List<FileChange> install(Path source) {
    List<FileChange> changes = new ArrayList<>();
    byte[] content = read(source);
    if (!Files.isRegularFile(target()) || !Arrays.equals(content, read(target()))) {
      changes.add(FileChange.writeJar(target(), content));
    }
    present().stream()
        .filter(jar -> !jar.equals(target()))
        .map(FileChange::deleteJar)
        .forEach(changes::add);
    return changes;
  }

  List<FileChange> uninstall() {
    return present().stream().map(FileChange::deleteJar).collect(toList());
  }

  private List<Path> present() {
    List<Path> jars = in(home.resolve("lib"));
    Path auxlib = home.resolve("auxlib");
    try {
      if (Files.isDirectory(auxlib) && !Files.isSameFile(auxlib, home.resolve("lib"))) {
        jars.addAll(in(auxlib));
      }
    } catch (IOException failure) {
      throw new Failure("cannot read " + auxlib, failure);
    }
    return jars;
  }

  private static List<Path> in(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return new ArrayList<>(
          files
              .filter(file -> NAME.matcher(String.valueOf(file.getFileName())).matches())
              .sorted()
              .collect(toList()));
    } catch (IOException failure) {
      throw new Failure("cannot list " + folder, failure);
    }
  }

  private static byte[] read(Path jar) {
    try {
      return Files.readAllBytes(jar);
    } catch (IOException failure) {
      throw new Failure("cannot read " + jar, failure);
    }
  }
}
