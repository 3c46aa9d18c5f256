package io.hivescout.cli.render;

import static java.util.Arrays.asList;
import static java.util.stream.Collectors.toList;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.hivescout.cli.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Rows under headings. */
final class Table {
  final List<String> headings;
  final List<Row> rows = new ArrayList<>();

  /** Cells, and what there is to know beyond them. */
  static final class Row {
    final List<Cell> cells;

    /** Shown under the row as text, and in the opened row on the page. */
    final List<String> notes = new ArrayList<>();

    /** Only in the opened row. */
    @Nullable Detail detail;

    private Row(List<Cell> cells) {
      this.cells = cells;
    }

    boolean opens() {
      return detail != null || !notes.isEmpty();
    }

    int width() {
      return cells.size();
    }

    void note(String note) {
      notes.add(Words.printable(note));
    }
  }

  /** A job in full. */
  static final class Detail {
    final String query;
    final String caption;
    final List<Table> tables;

    Detail(String query, String caption, List<Table> tables) {
      this.query = Words.printable(query);
      this.caption = Words.printable(caption);
      this.tables = tables;
    }
  }

  Table(String... headings) {
    this.headings = asList(headings);
  }

  @CanIgnoreReturnValue
  Row add(Cell... cells) {
    Row row = new Row(asList(cells));
    rows.add(row);
    return row;
  }

  /** Each heading, with the kind of its column's first cell. */
  List<Cell> columns() {
    return IntStream.range(0, headings.size())
        .mapToObj(
            i ->
                rows.get(0).cells.get(i).value == null
                    ? Cell.text(headings.get(i))
                    : Cell.number(headings.get(i), 0))
        .collect(toList());
  }
}
