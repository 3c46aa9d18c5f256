package io.hivescout.sandbox.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import io.hivescout.sandbox.Sandbox;
import java.io.IOException;
import java.util.List;

/** The statements that the demo runs when it is given none, and their tables. */
final class Tour {
  private static final int CLICK_FILES = 24;
  private static final int ORDER_FILES = 4;

  private Tour() {}

  static List<Statement> statements() throws IOException {
    return Script.split(Resources.toString(Resources.getResource(Tour.class, "tour.sql"), UTF_8));
  }

  static void createTables(Sandbox hive) {
    hive.run("create table clicks (id int, page int, region int, agent string)");
    for (int i = 0; i < CLICK_FILES; i++) {
      hive.writeText("clicks/hour-%02d.gz".formatted(i), 20_000);
    }
    hive.run("create table orders (id int, customer int, region int, note string)");
    for (int i = 0; i < ORDER_FILES; i++) {
      hive.writeText("orders/part-" + i, 600_000);
    }
  }
}
