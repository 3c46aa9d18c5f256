package io.hivescout.sandbox.scenario;

import io.hivescout.sandbox.Sandbox;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A table of tables.sql. */
record ScriptedTable(String fullName, List<String> script) implements Table {
  private static final Pattern NAME = Pattern.compile("\\bsrc\\.\\w+");
  private static final Pattern RANGE = Pattern.compile("\\{(\\d+)\\.\\.(\\d+)}");
  private static final Pattern WRITE =
      Pattern.compile(
          "write (?<path>\\S+) (?<min>\\w+)(\\.\\.(?<max>\\w+))?( block (?<block>\\w+))?");

  static Stream<Table> all() {
    return Section.read("tables.sql").stream()
        .map(section -> new ScriptedTable(section.name(), section.statements()));
  }

  static List<String> namedIn(List<String> statements) {
    return statements.stream()
        .flatMap(sql -> NAME.matcher(sql).results())
        .map(match -> match.group())
        .distinct()
        .toList();
  }

  @Override
  public List<String> sources() {
    return namedIn(script).stream().filter(name -> !name.equals(fullName)).toList();
  }

  @Override
  public boolean isResizable() {
    return true;
  }

  @Override
  public void build(Sandbox hive, double sizeFactor) {
    // Only an ANALYZE in the script gives column statistics, whatever the release's default.
    hive.set(
        "hive.stats.column.autogather=false",
        "hive.exec.dynamic.partition.mode=nonstrict",
        "hive.merge.mapfiles=false");
    Random sizes = new Random(Objects.hash(hive.seed(), fullName));
    for (String statement : script) {
      Matcher write = WRITE.matcher(statement);
      if (write.matches()) {
        write(hive, write, sizes, sizeFactor);
      } else {
        hive.run(statement);
      }
    }
  }

  private void write(Sandbox hive, Matcher write, Random sizes, double sizeFactor) {
    int min = bytes(write.group("min"));
    int max = bytes(Objects.requireNonNullElse(write.group("max"), write.group("min")));
    int block = bytes(Objects.requireNonNullElse(write.group("block"), "0"));
    for (String path : expand(write.group("path"))) {
      int size = (int) (sizes.nextInt(min, max + 1) * sizeFactor);
      hive.writeText(Table.folder(fullName) + "/" + path, size, block);
    }
  }

  /** Expands each {@code {1..3}} as a shell does. */
  private static List<String> expand(String path) {
    Matcher range = RANGE.matcher(path);
    if (!range.find()) {
      return List.of(path);
    }
    return IntStream.rangeClosed(Integer.parseInt(range.group(1)), Integer.parseInt(range.group(2)))
        .mapToObj(number -> RANGE.matcher(path).replaceFirst(String.valueOf(number)))
        .flatMap(partly -> expand(partly).stream())
        .toList();
  }

  private static int bytes(String size) {
    return Integer.parseInt(size.replace("k", "")) * (size.endsWith("k") ? 1024 : 1);
  }
}
