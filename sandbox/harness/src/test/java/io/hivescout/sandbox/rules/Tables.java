package io.hivescout.sandbox.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.TextData;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The tables that the cases read and write, each built when a statement first names it. */
final class Tables {
  private final Sandbox hive;
  private final Map<String, Consumer<String>> unbuilt = new LinkedHashMap<>();

  Tables(Sandbox hive) {
    this.hive = hive;
    unbuilt.put("big", name -> analyse(text(name, 4, 300_000, "")));
    unbuilt.put("unanalysed", name -> text(name, 4, 300_000, ""));
    unbuilt.put("modest", name -> text(name, 1, 60_000, ""));
    unbuilt.put(
        "lookup",
        name -> analyse(rows(name, "k int, s string", 100, i -> i + "\1" + "x".repeat(250))));
    unbuilt.put("tiny_gzips", name -> text(name, 30, 300, ".gz"));
    unbuilt.put("few_gzips", name -> text(name, 5, 300, ".gz"));
    unbuilt.put("huge_gzip", name -> text(name, 1, 900_000, ".gz"));
    unbuilt.put("huge_bzip", name -> text(name, 1, 900_000, ".bz2"));
    unbuilt.put("headed", this::headed);
    unbuilt.put("holes", this::holes);
    unbuilt.put("lopsided", name -> partitioned(name, 900_000, 25_000, 25_000, 25_000, 25_000));
    unbuilt.put("crumbs", this::crumbs);
    unbuilt.put(
        "packed_orc",
        name -> analyse(orc(name, "id, hash(s) h, repeat('x', 60) s from big where g < 4")));
    unbuilt.put("many_orcs", this::manyOrcs);
    unbuilt.put(
        "striped_orc",
        name -> orc(name, "* from big", "orc.stripe.size=50000", "orc.compress.size=4096"));
    unbuilt.put("flat", name -> hive.run("create table flat (id int, k int)"));
    unbuilt.put(
        "bucketed",
        name ->
            hive.run("create table bucketed (id int, k int) clustered by (id) into 16 buckets"));
    unbuilt.put(
        "by_part",
        name -> hive.run("create table by_part (id int, s string) partitioned by (p int)"));
  }

  void buildFor(String sql) {
    for (String name : List.copyOf(unbuilt.keySet())) {
      if (Pattern.compile("\\b" + name + "\\b").matcher(sql).find() && unbuilt.containsKey(name)) {
        hive.resetSettings();
        unbuilt.remove(name).accept(name);
      }
    }
  }

  private String text(String name, int files, int bytes, String extension) {
    hive.run("create table %s (%s)".formatted(name, TextData.COLUMNS));
    for (int i = 0; i < files; i++) {
      hive.writeText(name + "/" + i + extension, bytes);
    }
    return name;
  }

  private String rows(String name, String columns, int count, IntFunction<String> row) {
    hive.run("create table %s (%s)".formatted(name, columns));
    hive.write(name + "/0", lines(count, row), 0);
    return name;
  }

  private void headed(String name) {
    text(name, 1, 600_000, "");
    hive.run("alter table headed set tblproperties ('skip.header.line.count'='1')");
  }

  /** {@code mostly} is NULL in nine rows of ten, and {@code never} in all. */
  private void holes(String name) {
    analyse(
        rows(
            name,
            "id int, mostly int, never int, s string",
            10_000,
            i -> i + "\1" + (i % 10 == 0 ? i : "\\N") + "\1\\N\1" + "x".repeat(100)));
  }

  private void partitioned(String name, int... sizes) {
    hive.run("create table %s (%s) partitioned by (p int)".formatted(name, TextData.COLUMNS));
    for (int p = 0; p < sizes.length; p++) {
      hive.writeText("%s/p=%d/0".formatted(name, p), sizes[p]);
      hive.run("alter table %s add partition (p=%d)".formatted(name, p));
    }
  }

  /** 2,000 gzip files, each with all of 76 regions. */
  private void crumbs(String name) {
    hive.run("create table crumbs (region int)");
    byte[] content = lines(152, i -> String.valueOf(i % 76));
    hive.write(name + "/0.gz", content, 0);
    // The others are copies, and analysing them all takes Hive 3.1 minutes.
    analyse(name);
    for (int i = 1; i < 2000; i++) {
      hive.write(name + "/" + i + ".gz", content, 0);
    }
  }

  private void manyOrcs(String name) {
    orc(name, "* from modest distribute by id", "mapreduce.job.reduces=12");
  }

  private String orc(String name, String select, String... settings) {
    buildFor(select);
    hive.set("mapreduce.job.reduces=1");
    hive.set(settings);
    hive.run(
        "create table %s stored as orc as select %s"
            .formatted(
                name, select.contains("distribute") ? select : select + " distribute by id"));
    return name;
  }

  private void analyse(String name) {
    hive.resetSettings();
    hive.set("mapreduce.input.fileinputformat.split.maxsize=100000000");
    hive.run("analyze table " + name + " compute statistics");
    hive.run("analyze table " + name + " compute statistics for columns");
  }

  private static byte[] lines(int count, IntFunction<String> row) {
    return IntStream.range(0, count).mapToObj(row).collect(joining("\n", "", "\n")).getBytes(UTF_8);
  }
}
