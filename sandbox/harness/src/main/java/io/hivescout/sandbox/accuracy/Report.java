package io.hivescout.sandbox.accuracy;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import com.google.common.base.Ascii;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;

/** The accuracy tables and every miss, in Markdown. */
final class Report {
  private static final int LONGEST_ERROR = 300;

  private static final List<Figure> FIRST_RUN =
      List.of(
          Figure.FIRST_STAGES_EQUAL,
          Figure.FIRST_STAGES_MARKED_EXACT,
          Figure.TEZ_REDUCERS_EQUAL,
          Figure.TEZ_MAPPERS_EQUAL,
          Figure.IN_RANGE,
          Figure.LATER_STAGES_WITHIN_TWOFOLD,
          Figure.BRANCH_TAKEN,
          Figure.MERGE_RUNS,
          Figure.FILES_IN_RANGE,
          Figure.OUTCOME_EQUAL);

  private static final List<Figure> WITH_HISTORY =
      List.of(
          Figure.LATER_STAGES_CLOSE,
          Figure.MERGE_RUNS,
          Figure.MERGE_TASKS_CLOSE,
          Figure.OUTCOME_EQUAL,
          Figure.IN_RANGE);

  private final List<Trial> trials;
  private final StringBuilder text = new StringBuilder();

  private Report(List<Trial> trials) {
    this.trials = trials;
  }

  static String of(List<Trial> trials) {
    Report report = new Report(trials);
    report.section("First run", trial -> trial.pass() == 1, FIRST_RUN);
    report.section("With history", trial -> trial.pass() > 1, WITH_HISTORY);
    report.list("## Targets missed", Targets.missed(trials));
    report.errors("Skipped: Hive cannot compile them", Trial::skipped);
    report.errors("Failed", Trial::failed);
    return report.text.toString();
  }

  private void section(String title, Predicate<Trial> belongs, List<Figure> figures) {
    List<Trial> chosen = trials.stream().filter(Trial::succeeded).filter(belongs).toList();
    if (!chosen.isEmpty()) {
      text.append("## ").append(title).append("\n\n");
      table(chosen, figures);
      misses(chosen, figures);
    }
  }

  private void table(List<Trial> chosen, List<Figure> figures) {
    Map<String, Function<List<Trial>, Object>> columns = new LinkedHashMap<>();
    columns.put("Hive", row -> row.get(0).platform().release());
    columns.put("Engine", row -> row.get(0).platform().engine());
    columns.put("Storage", row -> row.get(0).platform().storage());
    columns.put("Statements", List::size);
    figures.forEach(figure -> columns.put(figure.toString(), figure::score));
    columns.put("Wrong `exact`", row -> Figure.EXACT_IS_RIGHT.score(row).misses().size());
    columns.put("Median high/low", Report::medianWidth);

    row(List.copyOf(columns.keySet()));
    row(Collections.nCopies(columns.size(), "---"));
    chosen.stream()
        .collect(
            groupingBy(
                Trial::platform, () -> new TreeMap<>(comparing(Platform::toString)), toList()))
        .values()
        .forEach(row -> row(columns.values().stream().map(column -> column.apply(row)).toList()));
    text.append('\n');
  }

  private static String medianWidth(List<Trial> row) {
    return Figure.medianWidth(row).stream()
        .mapToObj(width -> String.format(Locale.ROOT, "%.2f", width))
        .findFirst()
        .orElse("-");
  }

  private void row(List<?> cells) {
    text.append(cells.stream().map(String::valueOf).collect(joining(" | ", "| ", " |\n")));
  }

  /** A count that misses several figures is listed under the first, wrong exact ones before all. */
  private void misses(List<Trial> chosen, List<Figure> figures) {
    List<Comparison> listed = new ArrayList<>(Figure.EXACT_IS_RIGHT.score(chosen).misses());
    list("### Wrong `exact`", listed);
    for (Figure figure : figures) {
      // An honest estimate is not a miss.
      if (figure != Figure.FIRST_STAGES_MARKED_EXACT) {
        List<Comparison> misses = new ArrayList<>(figure.score(chosen).misses());
        misses.removeAll(listed);
        list("### Misses: " + figure, misses);
        listed.addAll(misses);
      }
    }
  }

  private void errors(String title, Predicate<Trial> belongs) {
    list(
        "## " + title,
        trials.stream()
            .filter(belongs)
            .map(trial -> (trial + ": " + trial.error()).replaceAll("\\s+", " "))
            .map(line -> Ascii.truncate(line, LONGEST_ERROR, "..."))
            .toList());
  }

  private void list(String heading, List<?> items) {
    if (!items.isEmpty()) {
      text.append(heading).append("\n\n");
      items.forEach(item -> text.append("- ").append(item).append('\n'));
      text.append('\n');
    }
  }
}
