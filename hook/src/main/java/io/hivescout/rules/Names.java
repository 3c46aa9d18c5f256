package io.hivescout.rules;

import static java.util.stream.Collectors.joining;

import io.hivescout.forecast.Forecast;
import io.hivescout.plan.Engine;
import io.hivescout.plan.MapVertex;
import io.hivescout.plan.Scan;
import io.hivescout.plan.Table;
import io.hivescout.plan.Vertex;
import io.hivescout.text.Text;
import java.util.stream.Stream;

/** What findings call the parts of a plan. */
final class Names {
  private static final int MOST_TABLES = 3;

  private Names() {}

  static String task(Vertex vertex) {
    return vertex instanceof MapVertex ? "mapper" : "reducer";
  }

  /** Returns "18 mappers", and on Tez "18 mappers in Map 1". */
  static String tasks(Forecast forecast, Vertex vertex) {
    return forecast.tasks(vertex).describe(task(vertex)) + in(forecast, vertex);
  }

  /** Returns " in Map 1" on Tez, where a stage has many vertices. */
  static String in(Forecast forecast, Vertex vertex) {
    return forecast.plan().engine() == Engine.TEZ ? " in " + vertex.place().name() : "";
  }

  static String tables(MapVertex vertex) {
    return tables(vertex.scans().values().stream());
  }

  static String tables(Stream<Scan> scans) {
    String names =
        Streams.present(scans, Scan::table)
            .map(Table::fullName)
            .distinct()
            .limit(MOST_TABLES)
            .collect(joining(", "));
    return names.isEmpty() ? "an earlier stage's output" : names;
  }

  static String about(double count, String noun) {
    return "about " + Text.count(Math.round(count), noun);
  }

  static String percent(double share) {
    return Math.round(share * 100) + "%";
  }
}
