package io.hivescout.sandbox.rules;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.hivescout.sandbox.Engine;
import io.hivescout.sandbox.Release;
import io.hivescout.sandbox.Result;
import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.SandboxBuilder;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A Hive whose sizes are scaled down to kilobytes, on which rules are provoked and fixes tried. */
final class Bench implements AutoCloseable {
  private static final Map<String, String> SITE =
      Map.of(
          "mapreduce.input.fileinputformat.split.maxsize", "100000",
          "tez.grouping.min-size", "50000",
          "tez.grouping.max-size", "400000",
          "hive.exec.reducers.bytes.per.reducer", "100000",
          "hive.merge.smallfiles.avgsize", "50000",
          "hive.mapjoin.smalltable.filesize", "20000",
          "hive.auto.convert.join.noconditionaltask.size", "20000",
          "hive.strict.checks.cartesian.product", "false",
          "hive.exec.dynamic.partition.mode", "nonstrict",
          "scout.budget", "30s");

  /** A statement run after its printed fix. */
  record Fixed(Warning warning, Result result) {}

  private final Sandbox hive;
  private final Tables tables;

  Bench(SandboxBuilder sandbox) {
    SITE.forEach(sandbox::site);
    // Gathering column statistics adds a shuffle to every insert.
    hive = sandbox.site("hive.stats.column.autogather", "false").start();
    tables = new Tables(hive);
  }

  Sandbox hive() {
    return hive;
  }

  boolean isOnTez() {
    return hive.engine() == Engine.TEZ;
  }

  boolean isHive4() {
    return hive.release().atLeast(Release.V4_0_1);
  }

  /** Picks the engine's own of two settings. */
  String byEngine(String onMapReduce, String onTez) {
    return isOnTez() ? onTez : onMapReduce;
  }

  String sortedInserts(boolean on) {
    return isHive4()
        ? "hive.optimize.sort.dynamic.partition.threshold=" + (on ? 1 : -1)
        : "hive.optimize.sort.dynamic.partition=" + on;
  }

  /** Runs a statement with nothing set in the session but these. */
  Result tryRun(String sql, String... settings) {
    tables.buildFor(sql);
    hive.resetSettings();
    hive.set(settings);
    return hive.tryRun(sql);
  }

  Result run(String sql, String... settings) {
    Result result = tryRun(sql, settings);
    assertThat(result.error()).as(sql).isEmpty();
    return result;
  }

  Warning warns(String rule, String sql, String... settings) {
    Result result = run("explain " + sql, settings);
    return Warning.printed(result, rule)
        .orElseThrow(() -> new AssertionError("No " + rule + " in:\n" + said(result)));
  }

  void isQuiet(String rule, String sql, String... settings) {
    Result result = run("explain " + sql, settings);
    assertThat(Warning.recorded(result)).as(said(result)).doesNotContain(rule);
  }

  /** Runs the printed fix as it stands, then the statement, which must give the usual rows. */
  Fixed fixes(String rule, String sql, String... settings) {
    List<String> usual = rows(sql, run(sql));
    Warning warning = warns(rule, sql, settings);
    assertThat(warning.statements()).as(warning.toString()).isNotEmpty();
    warning.statements().forEach(hive::run);
    Result result = hive.run(sql);
    assertThat(Warning.recorded(result)).as(said(result)).doesNotContain(rule);
    assertThat(rows(sql, result)).isNotEmpty().isEqualTo(usual);
    return new Fixed(warning, result);
  }

  static String said(Result result) {
    return result.console().stream()
        .filter(line -> line.matches("(\\w+ *: )?(Scout|  ).*"))
        .collect(joining("\n"));
  }

  /** What a query returned or an insert wrote. */
  private List<String> rows(String sql, Result result) {
    Matcher insert = Pattern.compile("insert overwrite table (\\w+)").matcher(sql);
    return (insert.find() ? hive.run("select * from " + insert.group(1)) : result)
        .rows().stream().sorted().toList();
  }

  @Override
  public void close() {
    hive.close();
  }
}
