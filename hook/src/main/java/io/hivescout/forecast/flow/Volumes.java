package io.hivescout.forecast.flow;

import static java.util.Collections.emptyMap;
import static java.util.stream.Collectors.toList;

import io.hivescout.plan.Aggregate;
import io.hivescout.plan.Column;
import io.hivescout.plan.Expr;
import io.hivescout.plan.Filter;
import io.hivescout.plan.Format;
import io.hivescout.plan.Join;
import io.hivescout.plan.Limit;
import io.hivescout.plan.Op;
import io.hivescout.plan.Passage;
import io.hivescout.plan.Project;
import io.hivescout.plan.Scan;
import io.hivescout.plan.Shuffle;
import io.hivescout.plan.Sink;
import io.hivescout.plan.Table;
import io.hivescout.settings.HiveKey;
import io.hivescout.settings.HiveSettings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/** Follows the rows through a plan under one lean, working out only what is asked for. */
final class Volumes {
  private final Surroundings surroundings;
  private final HiveSettings settings;
  private final Lean lean;
  private final Map<Op, Optional<Volume>> known = new HashMap<>();

  Volumes(Surroundings surroundings, HiveSettings settings, Lean lean) {
    this.surroundings = surroundings;
    this.settings = settings;
    this.lean = lean;
  }

  /** Empty if the plan does not tell. */
  Optional<Volume> of(Op op) {
    Optional<Volume> volume = known.get(op);
    if (volume == null) {
      volume = compute(op);
      known.put(op, volume);
    }
    return volume;
  }

  private Optional<Volume> compute(Op op) {
    List<Op> sources = op.inputs();
    if (op instanceof Scan && sources.isEmpty()) {
      return read((Scan) op);
    }
    List<Volume> inputs = new ArrayList<>();
    for (Op source : sources) {
      if (!(op instanceof Scan) || surroundings.runs(source.place(), lean)) {
        Optional<Volume> input = of(source);
        if (!input.isPresent()) {
          return input;
        }
        inputs.add(
            op instanceof Scan ? renamed(input.get(), (Sink) source, (Scan) op) : input.get());
      }
    }
    if (inputs.isEmpty()) {
      return Optional.empty();
    }
    if (op instanceof Join) {
      return Optional.of(Joins.of((Join) op, inputs, lean));
    }
    return Optional.of(
        op instanceof Passage ? pass((Passage) op, inputs) : apply(op, union(inputs)));
  }

  private Optional<Volume> read(Scan scan) {
    OptionalDouble bytes = surroundings.bytes(scan);
    return scan.table()
        .filter(table -> bytes.isPresent())
        .map(
            table ->
                new TableVolume(scan, table, surroundings.statistics(scan), lean)
                    .of(bytes.getAsDouble(), surroundings.isCompressed(scan)))
        .map(
            volume ->
                scan.paths().stream().anyMatch(path -> path.layout().format() == Format.NULL_ROWS)
                    ? volume.withRows(scan.paths().size())
                    : volume);
  }

  /** A materialised CTE's table has column names of its own. */
  private static Volume renamed(Volume written, Sink sink, Scan scan) {
    List<Column> names = scan.table().map(Table::columns).orElse(sink.columns());
    List<Values> values = written.evaluate(Expr.references(sink.columns()));
    Map<String, Values> columns = new LinkedHashMap<>();
    for (int i = 0; i < Math.min(names.size(), values.size()); i++) {
      columns.put(names.get(i).name(), values.get(i));
    }
    return written.withColumns(columns);
  }

  private static Volume union(List<Volume> inputs) {
    Volume largest = Collections.max(inputs, Comparator.comparingDouble(Volume::rows));
    if (inputs.size() == 1) {
      return largest;
    }
    Map<String, Values> columns = new LinkedHashMap<>(largest.columns());
    columns.replaceAll(
        (name, values) -> {
          List<Values> all =
              inputs.stream()
                  .map(input -> input.columns().getOrDefault(name, values))
                  .collect(toList());
          return values.toBuilder()
              .distinct(all.stream().distinct().mapToDouble(Values::distinct).sum())
              .domain(all.stream().mapToDouble(Values::domain).sum())
              .min(all.stream().mapToDouble(Values::min).reduce(values.min(), Math::min))
              .max(all.stream().mapToDouble(Values::max).reduce(values.max(), Math::max))
              .build();
        });
    return largest.withColumns(columns).withRows(inputs.stream().mapToDouble(Volume::rows).sum());
  }

  private Volume pass(Passage op, List<Volume> inputs) {
    Volume input = union(inputs);
    switch (op.kind()) {
      case FORWARD:
      case WINDOW:
        return input;
      case LATERAL_VIEW:
        return input
            .withColumns(inputs.get(0).columns())
            .withRows(inputs.get(inputs.size() - 1).rows());
      case GENERATE:
        return input.withColumns(emptyMap()).withRows(input.rows() * lean.pick(0.5, 3, 20));
      default:
        return input.withColumns(emptyMap()).withRows(input.rows() * lean.pick(0.01, 1, 3));
    }
  }

  private Volume apply(Op op, Volume input) {
    if (op instanceof Filter) {
      Selectivity selectivity = new Selectivity(input, lean);
      Expr predicate = ((Filter) op).predicate();
      return input
          .withColumns(selectivity.columnsAfter(predicate))
          .withRows(input.rows() * selectivity.of(predicate));
    }
    if (op instanceof Project) {
      return input.withColumns(input.evaluate(((Project) op).outputs()));
    }
    if (op instanceof Aggregate) {
      return aggregate((Aggregate) op, input);
    }
    if (op instanceof Limit) {
      return limited(op, input, ((Limit) op).rows());
    }
    if (op instanceof Shuffle) {
      Shuffle shuffle = (Shuffle) op;
      // A map join on Tez still refers to its small side's columns by their earlier names.
      Map<String, Values> columns = new LinkedHashMap<>(input.columns());
      columns.putAll(input.evaluate(shuffle.outputs()));
      return limited(op, input.withColumns(columns), shuffle.topN().orElse(Integer.MAX_VALUE));
    }
    return input;
  }

  private Volume limited(Op op, Volume input, long rowsPerTask) {
    return rowsPerTask >= Integer.MAX_VALUE
        ? input
        : input.withRows(
            Math.min(input.rows(), rowsPerTask * surroundings.tasks(op.place(), lean)));
  }

  private Volume aggregate(Aggregate op, Volume input) {
    Keys keys = new Keys(input.evaluate(op.keys().values()), lean);
    double tasks = op.partial() ? Math.max(1, surroundings.tasks(op.place(), lean)) : 1;
    double sets =
        op.groupingSets() == 1 ? 1 : lean.pick(1, Math.sqrt(op.groupingSets()), op.groupingSets());
    double rows = op.keys().isEmpty() ? tasks : groups(keys, input.rows(), tasks) * sets;
    Map<String, Values> columns = input.evaluate(op.keys());
    double rowsPerGroup = Math.max(1, input.rows() / Math.max(1, rows));
    op.aggregates()
        .forEach(
            (name, call) ->
                columns.put(
                    name,
                    Functions.aggregate(
                        call, input.evaluate(call.arguments()), rowsPerGroup, lean)));
    return input.withColumns(columns).withRows(rows);
  }

  /**
   * Each task emits the groups that it sees, unless Hive gives up on grouping that gains little.
   */
  private double groups(Keys keys, double rows, double tasks) {
    double all = keys.among(rows);
    if (tasks <= 1) {
      return all;
    }
    if (lean == Lean.LOW || keys.areClustered()) {
      return Math.min(rows, all + tasks - 1);
    }
    double check = (double) settings.number(HiveKey.MAP_AGGREGATION_CHECK);
    boolean givesUp =
        rows / tasks > check
            && keys.among(check) > check * settings.fraction(HiveKey.MAP_AGGREGATION_REDUCTION);
    return givesUp ? rows : Math.max(all, tasks * keys.among(rows / tasks));
  }
}
