package io.hivescout.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeout;

import io.hivescout.forecast.Evidence;
import io.hivescout.forecast.Forecast;
import io.hivescout.forecast.split.Method;
import io.hivescout.listing.Codec;
import io.hivescout.listing.DataFile;
import io.hivescout.listing.Directory;
import io.hivescout.listing.OrcFooter;
import io.hivescout.listing.Storage;
import io.hivescout.plan.Column;
import io.hivescout.plan.Engine;
import io.hivescout.plan.Format;
import io.hivescout.plan.Input;
import io.hivescout.plan.Job;
import io.hivescout.plan.Layout;
import io.hivescout.plan.MapVertex;
import io.hivescout.plan.Place;
import io.hivescout.plan.Plan;
import io.hivescout.plan.Release;
import io.hivescout.plan.Scan;
import io.hivescout.plan.Statistics;
import io.hivescout.plan.Table;
import io.hivescout.settings.FixedValues;
import io.hivescout.settings.HiveKey;
import io.hivescout.settings.HiveSettings;
import io.hivescout.settings.ScoutSettings;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The rules together, on a map-only scan of a partitioned table with combining off. */
class RuleBookTest {
  private static final int PARTITIONS = 4;

  private final Map<String, String> values =
      new HashMap<>(Map.of(HiveKey.INPUT_FORMAT.key(), Method.PER_FILE.className()));
  private final List<Throwable> failures = new ArrayList<>();

  @Test
  void aSmallJobIsQuiet() {
    assertThat(check(forecast(4), false)).isEmpty();
    assertThat(failures).isEmpty();
  }

  @Test
  void aHundredThousandFilesAreJudgedInLinearTime() {
    Forecast forecast = forecast(100_000);

    List<Finding> findings = assertTimeout(Duration.ofSeconds(20), () -> check(forecast, false));

    assertThat(findings).extracting(Finding::rule).containsExactly("small-input-files");
  }

  @Test
  void aKeyThatTheReleaseLacksIsNeverAdvised() {
    Forecast forecast = forecast(4);
    Fix fix = Fix.of(Fix.Reach.LIMITS, forecast.settings());

    assertThat(fix.set(HiveKey.SORT_DYNAMIC, true).suits(forecast)).isFalse();
    assertThat(fix.set(HiveKey.MAX_SPLIT, 1).suits(forecast)).isTrue();
  }

  @Test
  void aLateStatementIsStillBlocked() {
    values.put("scout.rule.small-input-files", "block");

    assertThat(check(forecast(100), true))
        .singleElement()
        .returns(Action.BLOCK, Finding::action)
        .returns("small-input-files", Finding::rule);
  }

  @Test
  void aFailureLosesNeitherOtherRulesNorOtherLimits() {
    Forecast forecast = forecast(100);
    values.put(HiveKey.MIN_SPLIT.key(), "unreadable");
    values.put("scout.limit.tasks", "1");
    values.put("scout.limit.partitions", "3");

    assertThat(check(forecast, false))
        .singleElement()
        .returns(Action.BLOCK, Finding::action)
        .extracting(Finding::message)
        .isEqualTo(
            "the statement reads 4 partitions, and scout.limit.partitions allows 3 partitions.");
    assertThat(failures).hasSizeGreaterThan(1);
  }

  private List<Finding> check(Forecast forecast, boolean late) {
    return RuleBook.check(
        forecast, Optional.empty(), new ScoutSettings(values::get), () -> late, failures::add);
  }

  private Forecast forecast(int files) {
    Place place = Place.of("Stage-1", "map");
    Layout text = Layout.builder().format(Format.TEXT).formatClass("Text").build();
    List<Input> inputs =
        IntStream.range(0, PARTITIONS)
            .mapToObj(
                p ->
                    Input.builder()
                        .path("/t/p=" + p)
                        .aliases(List.of("t"))
                        .layout(text)
                        .partition(Map.of("p", String.valueOf(p)))
                        .build())
            .toList();
    Table table = Table.of("db", "t", List.of(), List.of(Column.of("p", "int")), false);
    Scan scan =
        Scan.builder()
            .place(place)
            .alias("t")
            .table(Optional.of(table))
            .columns(List.of())
            .paths(inputs)
            .build();
    MapVertex vertex =
        MapVertex.builder()
            .place(place)
            .ops(List.of(scan))
            .scans(Map.of("t", scan))
            .inputs(inputs)
            .build();
    Job job = Job.of("Stage-1", Job.Gate.ALWAYS, Optional.empty(), List.of(vertex), List.of(scan));
    Plan plan = Plan.of(Release.of(4, 1), Engine.MR, List.of(job), List.of());
    HiveSettings settings = FixedValues.settings(values::get);
    Storage storage = new TinyFiles(files / PARTITIONS);
    return new Forecast(
        Evidence.gather(plan, settings, storage, Statistics.NONE, OptionalLong.empty()), settings);
  }

  private record TinyFiles(int inEach) implements Storage {
    @Override
    public void list(List<String> paths, Predicate<String> needsPlacement) {}

    @Override
    public boolean isWithheld(String path) {
      return false;
    }

    @Override
    public Optional<Directory> contents(String path) {
      return Optional.of(
          Directory.of(
              IntStream.range(0, inEach)
                  .mapToObj(i -> DataFile.of(path, "f" + i, 100, 1 << 27, 1, Codec.NONE, List.of()))
                  .toList()));
    }

    @Override
    public Map<String, OrcFooter> footers(Scan scan, List<DataFile> files) {
      return Map.of();
    }

    @Override
    public String whyIncomplete() {
      return "";
    }
  }
}
