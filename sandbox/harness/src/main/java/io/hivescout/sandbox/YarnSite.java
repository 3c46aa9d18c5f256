package io.hivescout.sandbox;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The settings that move jobs out of Hive's JVM and into the containers of a mini YARN. */
final class YarnSite {
  private static final List<String> JVM_OPTION_KEYS =
      List.of(
          "yarn.app.mapreduce.am.command-opts",
          "mapreduce.map.java.opts",
          "mapreduce.reduce.java.opts",
          "tez.am.launch.cmd-opts",
          "tez.task.launch.cmd-opts");

  private YarnSite() {}

  static void addTo(SiteFiles site, Path dir, List<Path> classPath, List<String> jvmFlags)
      throws IOException {
    // With the sandbox's own logging, Tez's application master leaves its history where we count
    // it.
    String options =
        "-Xmx400m -Dlog4j.configurationFile=%s %s"
            .formatted(dir.resolve("conf/log4j2.properties"), String.join(" ", jvmFlags));
    // Each reader lays its own file over the others, so every file must say the same.
    for (String file : List.of("yarn", "mapred", "tez", "hive")) {
      site.load(file, "yarn-site.properties");
      site.set(file, "tez.cluster.additional.classpath.prefix", Launcher.join(classPath));
      JVM_OPTION_KEYS.forEach(key -> site.set(file, key, options));
    }
  }
}
