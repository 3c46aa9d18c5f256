package io.hivescout.sandbox;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Hive's own command-line client, in a JVM of its own. */
final class Beeline {
  private Beeline() {}

  static List<String> run(Release server, int port, Path home, List<String> statements) {
    if (!server.hasHiveServer2()) {
      throw new SandboxException("The sandbox has no HiveServer2 for Hive " + server);
    }
    // 4.0.1 has no Beeline artifact.
    Release client = server == Release.V4_0_1 ? Release.V3_1_3 : server;
    List<String> command =
        new ArrayList<>(
            List.of(
                Jdks.java(client.java()).toString(),
                "-XX:TieredStopAtLevel=1",
                "-Duser.home=" + home,
                "-Djava.io.tmpdir=" + home.resolve("tmp"),
                "-Djline.terminal=jline.UnsupportedTerminal",
                "-Dlog4j.configurationFile=beeline-log4j2.properties",
                "-cp",
                Launcher.join(ClassPaths.of(client)),
                "org.apache.hive.beeline.BeeLine",
                "-u",
                "jdbc:hive2://127.0.0.1:" + port,
                "-n",
                "sandbox"));
    statements.forEach(statement -> command.addAll(List.of("-e", statement)));
    return Commands.output(command).lines().toList();
  }
}
