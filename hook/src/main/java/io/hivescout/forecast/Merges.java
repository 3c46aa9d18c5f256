package io.hivescout.forecast;

import static java.util.Arrays.asList;
import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;

import io.hivescout.forecast.flow.Lean;
import io.hivescout.plan.Format;
import io.hivescout.plan.Merge;
import io.hivescout.plan.Place;
import io.hivescout.plan.Sink;
import io.hivescout.settings.HiveKey;
import io.hivescout.text.Text;
import java.util.List;
import java.util.Optional;

/** Forecasts one target's merge, and the files that are left. */
final class Merges {
  private final Forecast forecast;
  private final Writing writing;
  private final Sink sink;
  private final Optional<Merge> planned;
  private final MergeFormula formula;
  private final HiveKey flag;

  Merges(Forecast forecast, Writing writing) {
    this.forecast = forecast;
    this.writing = writing;
    this.sink = writing.sink();
    this.planned =
        forecast.plan().merges().stream()
            .filter(merge -> merge.directory().equals(sink.directory()))
            .findFirst();
    this.formula = new MergeFormula(forecast.settings());
    this.flag =
        MergeFlag.of(
            forecast.plan().engine(), forecast.job(sink.place()), sink, forecast.settings());
  }

  Output forecast() {
    Count written = writing.files();
    Optional<Amount> bytes = writing.bytes();
    Optional<String> obstacle = obstacle();
    boolean switchedOn = forecast.settings().flag(flag);
    boolean merges =
        forecast.settings().isSupposed(flag)
            ? switchedOn && !obstacle.isPresent()
            : planned.isPresent();
    Output.Builder output =
        Output.builder()
            .sink(sink)
            .writers(writing.writers())
            .partitions(writing.partitions())
            .bytes(written.isKnown() ? bytes : Optional.empty())
            .basis(writing.basis())
            .filesWritten(written)
            .files(written)
            .mergeFlag(flag)
            .merging(
                merges
                    ? Output.Merging.PLANNED
                    : obstacle.isPresent() || switchedOn
                        ? Output.Merging.IMPOSSIBLE
                        : Output.Merging.SWITCHED_OFF);
    Optional<Amount> directories = writing.directories();
    if (!merges) {
      String why =
          obstacle.orElse(
              switchedOn ? "Hive left it out" : flag.key() + "=false" + otherEnginesFlag());
      output.merge(step(Step.Runs.UNLIKELY, Count.exact(0, "not planned: " + why)));
    } else if (writing.writers().basis() == Basis.EXACT && writing.writers().high() <= 1) {
      output.merge(step(Step.Runs.UNLIKELY, Count.exact(0, "one writer leaves nothing to merge")));
    } else if (written.isKnown() && bytes.isPresent() && directories.isPresent()) {
      resolve(output, directories.get(), written, bytes.get());
    } else {
      Count unknown = Count.unknown("the size of the output is not known");
      output.merge(step(Step.Runs.LIKELY, unknown)).files(unknown);
    }
    return output.build();
  }

  /** Few bytes in many files merge, and many in few do not, so every pairing of leans is tried. */
  private void resolve(Output.Builder output, Amount directories, Count written, Amount bytes) {
    Amount files = written.amount();
    List<Double> measured = forecast.experience().partitionSizes(sink);
    List<Double> sizes = measured.isEmpty() ? MergeFormula.EVEN : measured;
    MergeFormula.Result expected =
        formula.apply(directories.value(), files.value(), bytes.value(), sizes);
    double likely = expected.tasks();
    Amount tasks = Amount.of(likely);
    Amount left = Amount.of(expected.files());
    for (Lean spread : Lean.values()) {
      for (Lean many : Lean.values()) {
        double count = files.under(many);
        double dirs = Math.min(count, directories.under(spread));
        double justSmallEnough =
            Math.max(bytes.low(), Math.min(bytes.high(), count * formula.average() - 1));
        for (double size : new double[] {bytes.low(), justSmallEnough, bytes.high()}) {
          for (List<Double> shape :
              measured.isEmpty() && dirs > 1
                  ? asList(sizes, MergeFormula.UNEVEN)
                  : singletonList(sizes)) {
            MergeFormula.Result result = formula.apply(dirs, count, size, shape);
            tasks = tasks.spanning(result.tasks()).spanning(result.mostTasks());
            left =
                left.spanning(result.files())
                    .spanning(result.files() + result.mostTasks() - result.tasks());
          }
        }
      }
    }
    String why =
        files.value() <= directories.value()
            ? "one file in each directory leaves nothing to merge"
            : written.describe("file")
                + " of about "
                + Text.bytes(bytes.value() / files.value())
                + (likely == 0
                    ? ", not under "
                    : bytes.value() / files.value() < formula.average()
                        ? ", under "
                        : ", some under ")
                + Text.bytes(formula.average());
    output
        .merge(
            step(
                likely > 0 ? Step.Runs.LIKELY : Step.Runs.UNLIKELY,
                Count.of(tasks, writing.basis(), why)))
        .files(Count.of(left, writing.basis(), likely > 0 ? "after merging" : written.why()));
  }

  private Step step(Step.Runs runs, Count tasks) {
    Place place = planned.map(Merge::place).orElse(Place.of(sink.place().stage(), "merge"));
    return Step.of(
        place, Step.Role.MERGE, runs, tasks, false, planned.map(Merge::stages).orElse(emptyList()));
  }

  private String otherEnginesFlag() {
    return flag == HiveKey.MERGE_TEZ_FILES && forecast.settings().flag(HiveKey.MERGE_MAPRED_FILES)
        ? "; Tez ignores the other flags"
        : "";
  }

  private Optional<String> obstacle() {
    if (planned.isPresent()) {
      return Optional.empty();
    }
    if (sink.transactional()) {
      return Optional.of("the table is transactional");
    }
    if (sink.buckets() > 0 || sink.sorted()) {
      return Optional.of("the table is bucketed");
    }
    if (sink.format() == Format.FOREIGN) {
      return Optional.of("a storage handler writes the table");
    }
    return sink.purpose() == Sink.Purpose.TABLE || sink.purpose() == Sink.Purpose.DIRECTORY
        ? Optional.empty()
        : Optional.of("the target is local or temporary");
  }
}
