package io.hivescout.sandbox.speed;

import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.Storage;
import io.hivescout.sandbox.speed.Timer.Laps;
import io.hivescout.sandbox.speed.Timer.Then;
import java.util.Locale;

/** Scout against Hive's own split planning and a bare listing, in the same statements. */
final class Listings {
  private static final String QUERY = "select g, count(*) from many group by g";

  private Listings() {}

  static void measure() {
    System.out.println(
        "| Input format | Scout, ms | Hive, ms | Bare listing, ms | Hive / Scout | Scout / listing |");
    System.out.println("|---|--:|--:|--:|--:|--:|");
    try (Sandbox hive = Timer.server().storage(Storage.HDFS).start()) {
      Tables.write(hive, "many", 500, 20);
      compare(hive, "CombineHiveInputFormat", "blocks");
      compare(hive, "HiveInputFormat", "names");
    }
  }

  private static void compare(Sandbox hive, String format, String listing) {
    String[] settings = {
      "hive.input.format=org.apache.hadoop.hive.ql.io." + format, "scout.budget=10s"
    };
    hive.set(settings);
    Timer.time(hive, QUERY, Then.ABORT, 60, 1);
    hive.set(settings);
    Laps laps = Timer.time(hive, QUERY, Then.COMPARE, 15, 21);
    System.out.printf(
        Locale.ROOT,
        "| `%s` | %.0f | %.0f | %.0f (%s) | %.1fx | %.2fx |%n",
        format,
        laps.millis("before"),
        laps.millis("hive"),
        laps.millis(listing),
        listing,
        laps.median(lap -> lap.millis("hive") / lap.millis("before")),
        laps.median(lap -> lap.millis("before") / lap.millis(listing)));
  }
}
