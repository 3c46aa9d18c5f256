package io.hivescout.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A copy of Scout outside the checkout, run on the Java of the selected Hive release. */
public final class Distribution {
  private final Path root;
  private final Map<String, String> environment = new HashMap<>();

  private Distribution(Path root) {
    this.root = root;
    environment.put(
        "JAVA_HOME", Jdks.java(Release.selected().java()).resolve("../..").normalize().toString());
  }

  public static Distribution unpack(Path folder) throws IOException {
    Path root = Files.createDirectory(folder.resolve("hive scout"));
    Path archive =
        Project.root()
            .resolve("dist/target/hive-scout-" + System.getProperty("scout.version") + ".tar.gz");
    Commands.output(
        List.of("tar", "-xzf", archive.toString(), "--strip-components=1", "-C", root.toString()));
    return new Distribution(root);
  }

  /** Of the last commit, with nothing built. */
  public static Distribution gitClone(Path folder) {
    Path root = folder.resolve("clone");
    Commands.output(List.of("git", "clone", "-q", Project.root().toString(), root.toString()));
    return new Distribution(root);
  }

  public Path root() {
    return root;
  }

  public void export(String variable, Object value) {
    environment.put(variable, value.toString());
  }

  /** What one of its scripts printed. Throws if that fails. */
  public String run(String script, String... arguments) {
    List<String> command = new ArrayList<>(List.of("env", "-u", "HIVE_CONF_DIR"));
    environment.forEach((variable, value) -> command.add(variable + "=" + value));
    command.add(root.resolve(script).toString());
    command.addAll(List.of(arguments));
    return Commands.output(command);
  }
}
