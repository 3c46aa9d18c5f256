package io.hivescout.sandbox.tuning;

import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.SandboxBuilder;
import io.hivescout.sandbox.TextData;
import java.util.Map;

/** A cluster whose defaults suit its tables badly, scaled down a thousandfold. */
public final class MisSizedCluster {
  private static final Map<String, String> DEFAULTS =
      Map.of(
          "mapreduce.input.fileinputformat.split.maxsize", "400000",
          "hive.exec.reducers.bytes.per.reducer", "60000",
          "hive.input.format", "org.apache.hadoop.hive.ql.io.HiveInputFormat",
          "hive.exec.orc.split.strategy", "BI",
          "tez.grouping.min-size", "2000",
          "tez.grouping.max-size", "4000",
          "hive.stats.column.autogather", "false",
          "hive.merge.mapfiles", "false",
          "hive.fetch.task.conversion", "none",
          // A busy test machine must not cost Scout its statistics.
          "scout.budget", "20s");

  /** Each file is one block on any storage, so that it is the sizes above that make the tasks. */
  private static final long BLOCK_SIZE = 4 << 20;

  private static final String STRIPED =
      " stored as orc tblproperties ('orc.stripe.size'='16384', 'orc.compress.size'='4096')";

  private MisSizedCluster() {}

  public static SandboxBuilder configure(SandboxBuilder sandbox) {
    DEFAULTS.forEach(sandbox::site);
    return sandbox;
  }

  /** Creates the tables that the workloads read. */
  public static void load(Sandbox hive) {
    text(hive, "events", 1, 1_420_000);
    text(hive, "unanalysed", 1, 480_000);
    text(hive, "crumbs", 30, 5_000);
    hive.set(
        "hive.input.format=org.apache.hadoop.hive.ql.io.CombineHiveInputFormat",
        "mapreduce.input.fileinputformat.split.maxsize=9000000",
        "tez.grouping.split-count=1");
    hive.run("analyze table events compute statistics");
    hive.run("analyze table events compute statistics for columns");
    hive.run(
        "create table striped"
            + STRIPED
            + " as select id, k, g, concat(s, reverse(s)) as s from events");
    hive.run(
        "create table packed" + STRIPED + " as select k, g, repeat('x', 200) as s from events");
    hive.resetSettings();
  }

  static void text(Sandbox hive, String table, int files, int bytes) {
    hive.run("create table " + table + " (" + TextData.COLUMNS + ")");
    for (int file = 0; file < files; file++) {
      hive.writeText(table + "/part-" + file, bytes + 37 * file, BLOCK_SIZE);
    }
  }
}
