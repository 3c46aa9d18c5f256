package io.hivescout.sandbox;

import com.google.common.base.Strings;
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

  private static final String INSTALLED_MARK = ".installed";

  /** Hive 4.2 is built for this version, so any JDK from it on may stand in for its own. */
  private static final int INTERCHANGEABLE_FROM = 21;

  private Jdks() {}

  /** The {@code java} program of that feature version. */
  static Path java(int version) {
    Path home = installed(version).orElseGet(() -> install(version));
    if (!hasJava(home)) {
      throw new SandboxException(variable(version) + " is " + home + ", which has no bin/java");
    }
    return home.resolve("bin/java");
  }

  /** The home of a JDK that needs no download. */
  static Optional<Path> installed(int version) {
    int running = Runtime.version().feature();
    Optional<Path> own = Optional.of(Path.of(System.getProperty("java.home")));
    return Optional.ofNullable(Strings.emptyToNull(System.getenv(variable(version))))
        .map(Path::of)
        .or(() -> own.filter(home -> running == version))
        .or(() -> systemJdk(version))
        .or(() -> Optional.of(cache(version)).filter(Jdks::isWhole))
        .or(() -> own.filter(home -> Math.min(running, version) >= INTERCHANGEABLE_FROM));
  }

  private static boolean hasJava(Path home) {
    return Files.isExecutable(home.resolve("bin/java"));
  }

  /** Its programs appear before the rest, so the mark is made last. */
  private static boolean isWhole(Path home) {
    return Files.exists(home.resolve(INSTALLED_MARK));
  }

  private static String variable(int version) {
    return "JAVA" + version + "_HOME";
  }

  private static Path cache(int version) {
    return Path.of(System.getProperty("user.home"), ".cache", "hive-scout", "jdk" + version);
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

  private static Path install(int version) {
    Path home = cache(version);
    try {
      Turns.take(
          home,
          () -> {
            if (!isWhole(home)) {
              System.err.println("Installing JDK " + version + " in " + home);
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
              Files.createFile(home.resolve(INSTALLED_MARK));
            }
          });
    } catch (IOException | SandboxException failure) {
      throw new SandboxException(
          "This Hive release needs JDK %d. Install it and set %s, or put micromamba on the PATH"
              .formatted(version, variable(version)),
          failure);
    }
    return home;
  }
}
