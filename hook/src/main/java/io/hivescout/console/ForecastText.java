package io.hivescout.console;

import static java.util.Collections.nCopies;
import static java.util.stream.Collectors.toList;

import io.hivescout.forecast.Count;
import io.hivescout.forecast.Extent;
import io.hivescout.forecast.Forecast;
import io.hivescout.forecast.Output;
import io.hivescout.forecast.Step;
import io.hivescout.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Renders a forecast as a headline and an aligned table of steps. */
public final class ForecastText {
  private static final int MOST_STEPS = 40;

  private final Forecast forecast;
  private final List<Step> steps;

  public ForecastText(Forecast forecast, List<Step> steps) {
    this.forecast = forecast;
    this.steps = steps;
  }

  /** Whether the job is too small to be worth more than its headline. */
  public boolean isSmall() {
    return forecast.evidence().isSmall()
        && expected().allMatch(step -> step.tasks().isKnown() && step.tasks().value() <= 4);
  }

  public String headline(double millis) {
    long jobs = expected().map(step -> step.place().stage()).distinct().count();
    return "Scout: "
        + Text.count(jobs, "job")
        + tasks()
        + forecast.evidence().total().map(ForecastText::input).orElse("")
        + " ("
        + forecast.plan().engine().title()
        + ", forecast in "
        + Text.number(Math.max(1, Math.round(millis)))
        + " ms)";
  }

  private Stream<Step> expected() {
    return steps.stream().filter(Step::isExpected);
  }

  private String tasks() {
    List<Count> counts = expected().map(Step::tasks).collect(toList());
    long sum = counts.stream().filter(Count::isKnown).mapToLong(Count::value).sum();
    if (!counts.stream().allMatch(Count::isKnown)) {
      return sum == 0 ? "" : ", at least " + Text.count(sum, "task");
    }
    return ", "
        + (counts.stream().allMatch(count -> count.low() == count.high()) ? "" : "about ")
        + Text.count(sum, "task");
  }

  private static String input(Extent extent) {
    return ", reads "
        + (extent.isComplete() ? "" : "about ")
        + Text.bytes(extent.bytes().value())
        + " in "
        + Text.count(extent.files(), "file");
  }

  /** One line for each step, and one for the files left in each target. */
  public List<String> table() {
    List<String[]> rows = new ArrayList<>();
    steps.stream()
        .filter(step -> steps.size() <= MOST_STEPS || step.isExpected())
        .limit(MOST_STEPS)
        .forEach(step -> rows.add(row(step)));
    int omitted = steps.size() - rows.size();
    for (Output output :
        forecast.outputs().subList(0, Math.min(MOST_STEPS, forecast.outputs().size()))) {
      rows.add(
          row(
              output.stage(),
              "files",
              output.files(),
              "left in " + output.sink().target() + ": " + output.files().why()));
    }
    int[] widths =
        IntStream.range(0, 5)
            .map(i -> rows.stream().mapToInt(row -> row[i].length()).max().orElse(0))
            .toArray();
    List<String> lines =
        rows.stream()
            .map(row -> align(row, widths))
            .collect(Collectors.toCollection(ArrayList::new));
    if (omitted > 0) {
      lines.add("  and " + Text.count(omitted, "more step") + " in the audit record");
    }
    return lines;
  }

  private static String[] row(Step step) {
    boolean merge = step.role() == Step.Role.MERGE;
    String condition =
        merge || step.runs() == Step.Runs.ALWAYS
            ? ""
            : step.isExpected() ? "likely: " : "unlikely: ";
    String[] row =
        row(
            step.place().stage(),
            merge ? "merge" : step.place().name(),
            step.tasks(),
            condition + step.tasks().why());
    if (merge && !step.isExpected()) {
      row[2] = "-";
    }
    return row;
  }

  private static String[] row(String stage, String name, Count count, String why) {
    return new String[] {
      stage,
      name,
      count.isKnown() ? Text.number(count.value()) : "?",
      count.low() == count.high()
          ? ""
          : "(" + Text.number(count.low()) + "-" + Text.number(count.high()) + ")",
      count.basis().name().toLowerCase(Locale.ROOT),
      why
    };
  }

  private static String align(String[] row, int[] widths) {
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < widths.length; i++) {
      String padding = String.join("", nCopies(widths[i] - row[i].length(), " "));
      if (widths[i] > 0) {
        line.append(i == 3 ? " " : "  ").append(i == 2 ? padding + row[i] : row[i] + padding);
      }
    }
    return line.append("  ").append(row[widths.length]).toString();
  }
}
