package io.hivescout.sandbox.tuning;

import static io.hivescout.sandbox.Engine.MR;
import static io.hivescout.sandbox.Engine.TEZ;

import io.hivescout.sandbox.Engine;
import io.hivescout.sandbox.Result;
import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.Step;
import java.util.Collections;
import java.util.List;

/**
 * A statement that {@link MisSizedCluster} sizes badly, and the lever that mends it.
 *
 * @param needsHistory whether nothing but an earlier run can tell Scout so
 */
public record Workload(
    String name, Engine engine, String lever, Fault fault, boolean needsHistory, String sql) {
  /** The table that a workload writes, if it writes one. */
  public static final String TARGET = "target";

  public static final List<Workload> ALL =
      List.of(
          new Workload(
              "20 groups",
              MR,
              "reducers",
              Fault.TOO_MANY_TASKS,
              false,
              "select k % 20, count(*) from events group by k % 20"),
          new Workload(
              "selective filter",
              MR,
              "reducers",
              Fault.TOO_MANY_TASKS,
              true,
              "select id, s from events where s like '%abc%' distribute by id"),
          new Workload(
              "30 small files",
              MR,
              "mappers",
              Fault.TOO_MANY_TASKS,
              false,
              "select count(*), max(s) from crumbs"),
          new Workload(
              "selective filter",
              TEZ,
              "reducers",
              Fault.TOO_MANY_TASKS,
              true,
              "select id, s from events where s like '%abc%' distribute by id"),
          new Workload(
              "30 small files",
              TEZ,
              "mappers",
              Fault.TOO_MANY_TASKS,
              false,
              "select count(*), max(s) from crumbs"),
          new Workload(
              "well-compressed ORC, shuffled",
              MR,
              "reducers",
              Fault.TOO_FEW_REDUCERS,
              false,
              "create table target as select k, s from packed where k % 10 = 0 distribute by k"),
          new Workload(
              "well-compressed ORC, scanned",
              MR,
              "mappers",
              Fault.TOO_FEW_MAPPERS,
              false,
              "create table target as select k, s from packed"),
          new Workload(
              "one large ORC file",
              MR,
              "orc",
              Fault.TOO_FEW_MAPPERS,
              false,
              "create table target as select * from striped"),
          new Workload(
              "one large ORC file",
              TEZ,
              "orc",
              Fault.TOO_FEW_MAPPERS,
              false,
              "create table target as select * from striped"),
          new Workload(
              "one file for each reducer",
              MR,
              "merge",
              Fault.SMALL_FILES,
              false,
              "create table target as select * from unanalysed distribute by k"),
          new Workload(
              "one file for each mapper",
              TEZ,
              "merge",
              Fault.SMALL_FILES,
              false,
              "create table target as select * from crumbs"));

  /** What is wrong without tuning. */
  public enum Fault {
    TOO_MANY_TASKS,
    TOO_FEW_MAPPERS,
    TOO_FEW_REDUCERS,
    SMALL_FILES
  }

  /** One run: what Hive did, and the sizes of the files that it left. */
  public record Run(Result result, List<Long> files) {
    /** Each task writes what it reads to a text file, so the largest file is the largest input. */
    public long largestTask() {
      return Collections.max(files);
    }

    public boolean hasSameRowsAs(Run other) {
      return result.rows().stream()
              .sorted()
              .toList()
              .equals(other.result.rows().stream().sorted().toList())
          && bytes() == other.bytes();
    }

    private long bytes() {
      return files.stream().mapToLong(size -> size).sum();
    }

    public int tasks() {
      return result.steps().stream().mapToInt(Step::tasks).sum();
    }
  }

  /** A run without tuning and one with it. */
  public record Runs(Run untuned, Run tuned) {}

  /** The tuned run goes first unless it needs the other's history, so that it learns nothing. */
  public Runs runBothWays(Sandbox hive) {
    if (needsHistory) {
      Run untuned = run(hive, "none");
      return new Runs(untuned, run(hive, lever));
    }
    Run tuned = run(hive, lever);
    return new Runs(run(hive, "none"), tuned);
  }

  private Run run(Sandbox hive, String levers) {
    hive.run("drop table if exists " + TARGET);
    hive.set("scout.tune=" + levers);
    Result result = hive.run(sql);
    return new Run(
        result,
        fault == Fault.TOO_MANY_TASKS ? List.of() : List.copyOf(hive.files(TARGET).values()));
  }

  @Override
  public String toString() {
    return name + " on " + engine;
  }
}
