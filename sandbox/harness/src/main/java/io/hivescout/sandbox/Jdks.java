package io.hivescout.sandbox;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the JDK that a release needs, or installs it from conda-forge. */
final class Jdks {
  private static final Path SYSTEM_JDKS = Path.of("/usr/lib/jvm");

  private Jdks() {}

  /** The {@code java} program of that feature version. */
  static Path java(int version) {
    String variable = "JAVA" + version + "_HOME";
    String named = System.getenv(variable);
    if (named != null && !named.isEmpty()) {
      Path java = Path.of(named, "bin", "java");
      if (!Files.isExecutable(java)) {
        throw new SandboxException(variable + " is " + named + ", which has no bin/java");
      }
      return java;
    }
    if (Runtime.version().feature() == version) {
      return Path.of(System.getProperty("java.home"), "bin", "java");
    }
    return systemJdk(version).orElseGet(() -> cachedJdk(version, variable)).resolve("bin/java");
  }

  private static Optional<Path> systemJdk(int version) {
    if (!Files.isDirectory(SYSTEM_JDKS)) {
      return Optional.empty();
    }
    try (Stream<Path> homes = Files.list(SYSTEM_JDKS)) {
      return homes.sorted().filter(home -> isVersion(home, version)).findFirst();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private static boolean isVersion(Path home, int version) {
    try {
      return Files.readAllLines(home.resolve("release")).stream()
          .anyMatch(line -> line.matches("JAVA_VERSION=\"(1\\.)?" + version + "\\D.*"));
    } catch (IOException notAJdk) {
      return false;
    }
  }

  private static Path cachedJdk(int version, String variable) {
    Path home = Path.of(System.getProperty("user.home"), ".cache", "hive-scout", "jdk" + version);
    if (!Files.isExecutable(home.resolve("bin/java"))) {
      System.err.println("Installing JDK " + version + " in " + home);
      try {
        Commands.output(
            List.of(
                "micromamba",
                "create",
                "-qy",
                "-p",
                home.toString(),
                "-c",
                "conda-forge",
                "openjdk=" + version));
      } catch (SandboxException failure) {
        throw new SandboxException(
            "This Hive release needs JDK %d. Install it and set %s, or put micromamba on the PATH"
                .formatted(version, variable),
            failure);
      }
    }
    return home;
  }
}
