package io.hivescout.cli.install;

import static java.util.Arrays.asList;

import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What is left for the administrator to do. */
final class NextSteps {
  private NextSteps() {}

  static List<String> afterInstall(Path jar, Optional<String> auditDir) {
    List<String> lines =
        Lists.newArrayList(
            "Next:",
            "  1. Every host that shares this configuration needs the jar in its Hive lib/, as does any",
            "     other program that runs statements with it. Hive fails them if it cannot load a hook.",
            "     Run this there too, or copy " + jar + ".",
            "  2. Restart HiveServer2. The metastore needs no restart.",
            "  3. To check, run this in Beeline and look for a line that starts with \"Scout:\":",
            "       EXPLAIN SELECT a_column, count(*) FROM a_table GROUP BY a_column;");
    if (!auditDir.isPresent()) {
      lines.add("Records go to Hive's own log. For a report and lasting history, add --audit-dir.");
      return lines;
    }
    lines.add("  4. Let the user that Hive runs as write to " + auditDir.get() + ".");
    if (auditDir.get().startsWith("/")) {
      lines.add(
          "     With no scheme, that is on Hadoop's default file system; file:// means local disk.");
    }
    lines.add(
        "  5. Later, run \"scout report\" on that directory's full URI to see what Scout found.");
    return lines;
  }

  static List<String> afterUninstall() {
    return asList(
        "Next: restart HiveServer2. On other hosts, change the configuration before removing the jar.",
        "The audit log and the backups are kept.");
  }
}
