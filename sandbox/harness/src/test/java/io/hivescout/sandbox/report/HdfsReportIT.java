package io.hivescout.sandbox.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hivescout.sandbox.ClassPaths;
import io.hivescout.sandbox.Distribution;
import io.hivescout.sandbox.Engine;
import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.Storage;
import io.hivescout.sandbox.TextData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The launcher asks {@code hadoop classpath} for the classes and configuration that read HDFS. */
final class HdfsReportIT {
  @TempDir Path temp;

  @Test
  @Tag("long")
  void readsHdfsThroughTheInstalledHadoop() throws IOException {
    assumeTrue(Engine.selected().contains(Engine.MR), "one engine will do");
    try (Sandbox hive = Sandbox.builder().storage(Storage.HDFS).start()) {
      hive.run("create table t (" + TextData.COLUMNS + ")");
      hive.writeText("t/a", 5_000);
      String lines =
          hive.run("select g, count(*) from t group by g").audit().stream()
              .map(record -> record + "\n")
              .collect(joining());
      hive.write("log/date=2027-01-01/a.jsonl.gz", lines.getBytes(UTF_8), 0);
      hive.write("log/_history/a", "not log\n".getBytes(UTF_8), 0);
      String warehouse =
          hive.run("set hive.metastore.warehouse.dir")
              .rows()
              .get(0)
              .replaceFirst(".*=(hdfs://[^/]*)?", "hdfs://");
      Distribution scout = Distribution.unpack(temp);
      scout.export("HADOOP_HOME", hadoopHome(hive));

      assertThat(scout.run("scout", "report", warehouse + "/log"))
          .contains("1 succeeded", "Read 2 records in 1 file.\n");
      assertThat(scout.run("scout", "report", warehouse + "/log/date=2027-*"))
          .contains("1 succeeded");
      assertThatThrownBy(() -> scout.run("scout", "report", warehouse + "/typo"))
          .hasMessageContaining("typo: no such file");
    }
  }

  /** Maven has Hadoop's jars but not its scripts. */
  private Path hadoopHome(Sandbox hive) throws IOException {
    String classPath =
        Stream.concat(Stream.of(hive.dir().resolve("conf")), ClassPaths.of(hive.release()).stream())
            .map(Path::toString)
            .collect(joining(":"));
    Path script = Files.createDirectories(temp.resolve("hadoop/bin")).resolve("hadoop");
    Files.writeString(script, "#!/bin/sh\n[ \"$1\" = classpath ] && echo '" + classPath + "'\n");
    Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwx------"));
    return temp.resolve("hadoop");
  }
}
