package io.hivescout.rules;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import com.google.auto.value.AutoValue;
import io.hivescout.forecast.Forecast;
import io.hivescout.listing.Directory;
import io.hivescout.plan.Aggregate;
import io.hivescout.plan.Expr;
import io.hivescout.plan.Input;
import io.hivescout.plan.Lineage;
import io.hivescout.plan.Shuffle;
import io.hivescout.plan.Sink;
import io.hivescout.plan.Totals;
import io.hivescout.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The commonest value of a shuffle's key, by statistics, partition sizes or earlier runs. */
@AutoValue
abstract class HeavyValue {
  /** The share of the rows that have it. */
  abstract double share();

  abstract boolean isNull();

  /** Names the key and never the value. */
  abstract String description();

  /** Empty for a key with one value that is not NULL, which is single-reducer's to report. */
  static Optional<HeavyValue> of(Forecast forecast, ReduceLoad load, Shuffle shuffle) {
    List<Expr> keys = shuffle.partitionKeys();
    List<Origin> origins =
        Streams.present(keys.stream(), key -> Origin.of(shuffle.inputs().get(0), key))
            .collect(toList());
    boolean traced = !keys.isEmpty() && origins.size() == keys.size();
    String key = traced ? origins.stream().map(Origin::name).collect(joining(", ")) : "the key";
    // After map-side aggregation a value is one row for each mapper, however common it was.
    boolean aggregated = shuffle.inputs().get(0) instanceof Aggregate && !shuffle.hasDistinct();
    double nulls = aggregated ? 0 : load.nullShare(shuffle);
    long distinct = load.keys(shuffle).map(count -> Math.round(count.value())).orElse(0L);

    List<HeavyValue> candidates = new ArrayList<>();
    if (nulls > 0) {
      candidates.add(
          new AutoValue_HeavyValue(
              nulls, true, key + " is NULL in " + Names.percent(nulls) + " of the rows"));
    }
    if (distinct > 1) {
      candidates.add(
          new AutoValue_HeavyValue(
              1.0 / (double) distinct, false, key + " has only " + Text.count(distinct, "value")));
      if (traced && arePartitionColumns(origins)) {
        candidates.add(oneValue(key, largestPartition(forecast, origins)));
      }
    }
    load.vertex()
        .ops(Sink.class)
        .filter(Lineage::gathersPartitions)
        .map(sink -> largestEarlierPartition(forecast, sink))
        .filter(share -> share > 0 && share < 1)
        .forEach(share -> candidates.add(oneValue(key, share)));
    return candidates.stream().max(Comparator.comparingDouble(HeavyValue::share));
  }

  private static HeavyValue oneValue(String key, double share) {
    return new AutoValue_HeavyValue(
        share, false, "one value of " + key + " holds " + Names.percent(share) + " of the rows");
  }

  /** The share that the largest partition had, at least, when the statement ran before. */
  private static double largestEarlierPartition(Forecast forecast, Sink sink) {
    double largest =
        forecast.experience().partitionSizes(sink).stream().max(Double::compare).orElse(0.0);
    return forecast.output(sink).partitions().map(count -> largest / count.value()).orElse(0.0);
  }

  private static boolean arePartitionColumns(List<Origin> origins) {
    return origins.stream()
        .allMatch(
            origin ->
                origin.isDirect()
                    && origin.scan().paths().stream()
                        .allMatch(input -> input.partition().containsKey(origin.column())));
  }

  private static double largestPartition(Forecast forecast, List<Origin> origins) {
    Map<List<String>, Double> sizes = new HashMap<>();
    for (Input input : origins.get(0).scan().paths()) {
      Optional<Long> listed =
          forecast.evidence().storage().contents(input.path()).map(Directory::bytes);
      Optional<Long> size = listed.isPresent() ? listed : input.recorded().map(Totals::bytes);
      if (!size.isPresent()) {
        return 0;
      }
      sizes.merge(
          origins.stream().map(origin -> input.partition().get(origin.column())).collect(toList()),
          (double) size.get(),
          Double::sum);
    }
    double total = sizes.values().stream().mapToDouble(Double::doubleValue).sum();
    return total == 0 ? 0 : Collections.max(sizes.values()) / total;
  }
}
