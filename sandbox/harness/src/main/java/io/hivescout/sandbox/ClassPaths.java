package io.hivescout.sandbox;

import static java.util.Comparator.comparingInt;

import com.google.common.base.Splitter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Objects;

/** Each release's jars, resolved by Maven on first use and remembered until its pom changes. */
public final class ClassPaths {
  private ClassPaths() {}

  public static List<Path> of(Release release) {
    return of(release, false);
  }

  static List<Path> of(Release release, boolean yarn) {
    Path releases = Project.root().resolve("sandbox/releases");
    Path pom = releases.resolve(release + "/pom.xml");
    try {
      int inputs =
          Objects.hash(Files.readString(pom), Files.readString(releases.resolve("pom.xml")), yarn);
      Path cache = pom.resolveSibling("target/classpath-" + Integer.toHexString(inputs));
      Turns.take(
          cache,
          () -> {
            if (!Files.exists(cache) || !read(cache).stream().allMatch(Files::exists)) {
              System.err.println(
                  "Fetching Hive " + release + "; the first time takes a few minutes.");
              resolve(pom, yarn, cache);
            }
          });
      return read(cache);
    } catch (IOException failure) {
      throw new SandboxException("Cannot resolve Hive " + release, failure);
    }
  }

  private static void resolve(Path pom, boolean yarn, Path cache) throws IOException {
    Path partial = Path.of(cache + ".partial");
    Commands.output(
        List.of(
            "mvn",
            "-B",
            "-q",
            "-f",
            pom.toString(),
            "-Dyarn=" + yarn,
            "dependency:build-classpath",
            "-Dmdep.outputFile=" + partial));
    Files.move(partial, cache, StandardCopyOption.ATOMIC_MOVE);
  }

  private static List<Path> read(Path cache) throws IOException {
    return Splitter.on(File.pathSeparator)
        .splitToStream(Files.readString(cache).strip())
        .map(Path::of)
        .filter(jar -> jar.toString().endsWith(".jar"))
        .sorted(comparingInt(ClassPaths::rank))
        .toList();
  }

  /** The bridge to log4j 2 must hide the real log4j 1, which only fills the bridge's gaps. */
  private static int rank(Path jar) {
    String name = jar.getFileName().toString();
    if (name.startsWith("hive-exec-")) {
      return 0;
    }
    return name.matches("reload4j-.*|log4j-1\\.2\\.\\d+\\.jar|.*-tests\\.jar") ? 2 : 1;
  }
}
