package io.hivescout.sandbox;

import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Places in the checkout that this code was built from. */
public final class Project {
  private Project() {}

  public static Path root() {
    Path start = locationOf(Project.class);
    for (Path folder = start; folder != null; folder = folder.getParent()) {
      if (Files.isDirectory(folder.resolve("sandbox/releases"))) {
        return folder;
      }
    }
    throw new SandboxException(start + " is not inside a checkout of Hive Scout");
  }

  /** The packaged hook, or the jar that the system property {@code scout.jar} names. */
  public static Path scoutJar() {
    String named = System.getProperty("scout.jar");
    return named == null ? root().resolve("hook/target/hive-scout.jar") : Path.of(named);
  }

  /** The jar or folder that a class was loaded from. */
  static Path locationOf(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException failure) {
      throw new SandboxException("Cannot locate " + type, failure);
    }
  }
}
