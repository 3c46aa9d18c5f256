package io.hivescout.cli.render;

import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.stream.Stream;

/** The answer to one question. */
final class Section {
  final String id;
  final String title;
  final String lead;
  final List<Table> tables;

  /** Shows the lead and the tables that have rows, or else {@code whenEmpty}. */
  Section(String id, String title, String lead, String whenEmpty, Table... tables) {
    this.id = id;
    this.title = title;
    this.tables = Stream.of(tables).filter(table -> !table.rows.isEmpty()).collect(toList());
    this.lead = this.tables.isEmpty() ? whenEmpty : lead;
  }
}
