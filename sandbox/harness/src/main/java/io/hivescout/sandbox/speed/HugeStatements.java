package io.hivescout.sandbox.speed;

import static java.util.stream.Collectors.joining;

import com.google.gson.JsonObject;
import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.speed.Timer.Lap;
import io.hivescout.sandbox.speed.Timer.Laps;
import io.hivescout.sandbox.speed.Timer.Then;
import java.util.Locale;
import java.util.stream.IntStream;

/** Whether the default budget holds, and what is left of the forecast when it runs out. */
final class HugeStatements {
  private static final String QUERY = "select g, count(*) from %s group by g";

  private final Sandbox hive;
  private int tables;

  private HugeStatements(Sandbox hive) {
    this.hive = hive;
  }

  static void measure() {
    System.out.println(
        "| Statement | Scout, slowest ms | Allocated, MB | Mappers forecast | With no hurry |");
    System.out.println("|---|--:|--:|--:|--:|");
    try (Sandbox hive = Timer.server().start()) {
      new HugeStatements(hive).run();
    }
  }

  private void run() {
    String small = table(100, 100, 0);
    Timer.time(hive, small, Then.ABORT, 30, 1);
    print("10,000 files", small, unhurried(small));
    String large = table(1_000, 100, 0);
    print("100,000 files", large, unhurried(large));
    String million = table(1_000, 1_000, 0);
    print("1,000,000 files", million, unhurried(million));
    print("100 ms a call, 1,000 partitions", table(1_000, 100, 100), unhurried(large));
    print("A store that hangs", table(1_000, 100, 3_600_000), "");
    String wide = table(100_000, 5, 0);
    print("100,000 partitions", wide, unhurried(wide));
    String one = QUERY.formatted(name(1, 10, 0));
    print(
        "10 MB of SQL",
        one
            + IntStream.range(0, 10_000)
                .mapToObj(i -> "'" + "x".repeat(1000) + i + "'")
                .collect(joining(", ", " having max(s) in (", ")")),
        "");
    print(
        "1,000 stages",
        IntStream.range(0, 999)
            .mapToObj(i -> one.replace("group by", "where k <> " + i + " group by"))
            .collect(joining(" union all ")),
        "");
  }

  private String table(int partitions, int files, int millisPerCall) {
    return QUERY.formatted(name(partitions, files, millisPerCall));
  }

  private String name(int partitions, int files, int millisPerCall) {
    String table = "t" + tables++;
    Tables.makeUp(hive, table, partitions, files, millisPerCall);
    return table;
  }

  private String unhurried(String sql) {
    hive.set("scout.budget=5m");
    return mappers(Timer.time(hive, sql, Then.ABORT, 0, 1).last());
  }

  private void print(String title, String sql, String truth) {
    Laps laps = Timer.time(hive, sql, Then.ABORT, 0, 3);
    System.out.printf(
        Locale.ROOT,
        "| %s | %.0f | %.0f | %s | %s |%n",
        title,
        laps.all().stream().mapToDouble(lap -> lap.millis("before")).max().orElseThrow(),
        laps.median(lap -> (double) lap.reading("allocated") / 1e6),
        mappers(laps.last()),
        truth);
  }

  private static String mappers(Lap lap) {
    return lap.result()
        .forecast()
        .map(record -> describe(record.getAsJsonArray("steps").get(0).getAsJsonObject()))
        .orElse("skipped");
  }

  private static String describe(JsonObject step) {
    String basis = step.get("basis").getAsString();
    return step.has("tasks") ? "%,d, %s".formatted(step.get("tasks").getAsLong(), basis) : basis;
  }
}
