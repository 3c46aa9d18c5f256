package io.hivescout.cli.render;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import io.hivescout.cli.tally.Report;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** For a terminal. */
public final class TextReport {
  private TextReport() {}

  public static String of(Report report) {
    List<String> lines = Lists.newArrayList("Hive Scout report");
    lines.addAll(Sections.summary(report));
    for (Section section : Sections.of(report)) {
      Collections.addAll(
          lines, "", section.title, Strings.padEnd("", section.title.length(), '-'), section.lead);
      section.tables.forEach(table -> addTable(table, lines));
    }
    return String.join("\n", lines) + "\n";
  }

  private static void addTable(Table table, List<String> lines) {
    int[] widths = table.headings.stream().mapToInt(String::length).toArray();
    for (Table.Row row : table.rows) {
      Arrays.setAll(widths, i -> Math.max(widths[i], row.cells.get(i).text.length()));
    }
    Collections.addAll(lines, "", line(table.columns(), widths));
    for (Table.Row row : table.rows) {
      lines.add(line(row.cells, widths));
      row.notes.forEach(note -> lines.add("      " + note));
    }
  }

  private static String line(List<Cell> cells, int[] widths) {
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < widths.length; i++) {
      Cell cell = cells.get(i);
      line.append("  ")
          .append(
              cell.value == null
                  ? Strings.padEnd(cell.text, widths[i], ' ')
                  : Strings.padStart(cell.text, widths[i], ' '));
    }
    return line.toString();
  }
}
