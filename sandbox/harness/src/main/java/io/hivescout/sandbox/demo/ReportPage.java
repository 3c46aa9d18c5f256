package io.hivescout.sandbox.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hivescout.sandbox.Project;
import io.hivescout.sandbox.SandboxException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Has {@code scout report} write its page. */
final class ReportPage {
  private ReportPage() {}

  static void write(Path auditDir, Path page) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String jar = Project.root().resolve("cli/target/hive-scout-cli.jar").toString();
    try {
      Files.createDirectories(page.toAbsolutePath().resolveSibling(""));
      Process scout =
          new ProcessBuilder(
                  java,
                  "-jar",
                  jar,
                  "report",
                  auditDir.toString(),
                  "--format=html",
                  "--output=" + page)
              .redirectErrorStream(true)
              .start();
      String complaint = new String(scout.getInputStream().readAllBytes(), UTF_8);
      if (scout.onExit().join().exitValue() != 0) {
        throw new SandboxException(complaint.strip());
      }
    } catch (IOException failure) {
      throw new SandboxException("Cannot write " + page, failure);
    }
  }
}
