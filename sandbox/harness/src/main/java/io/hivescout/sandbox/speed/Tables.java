package io.hivescout.sandbox.speed;

import com.google.common.collect.Lists;
import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.TextData;
import java.util.stream.IntStream;

/** The benchmark's partitioned tables. */
final class Tables {
  private Tables() {}

  /** A table in the metastore, with real files. */
  static void write(Sandbox hive, String table, int partitions, int files) {
    hive.run("create table %s (%s) partitioned by (p int)".formatted(table, TextData.COLUMNS));
    for (int partition = 0; partition < partitions; partition++) {
      for (int file = 0; file < files; file++) {
        hive.writeText("%s/p=%d/part-%d".formatted(table, partition, file), 1_000 + 37 * file);
      }
    }
    // The embedded metastore cannot take more in one statement.
    addPartitions(hive, table, partitions, 20);
  }

  /** A temporary table, as those take partitions fastest, on a store that makes its files up. */
  static void makeUp(Sandbox hive, String table, int partitions, int files, int millisPerCall) {
    hive.run(
        "create temporary table %s (%s) partitioned by (p int) location 'made-up://%d-%d/t'"
            .formatted(table, TextData.COLUMNS, files, millisPerCall));
    addPartitions(hive, table, partitions, 1000);
  }

  private static void addPartitions(Sandbox hive, String table, int partitions, int atOnce) {
    Lists.partition(
            IntStream.range(0, partitions).mapToObj("partition (p=%d)"::formatted).toList(), atOnce)
        .forEach(batch -> hive.run("alter table " + table + " add " + String.join(" ", batch)));
  }
}
