package io.hivescout.hive;

import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;
import static java.util.stream.Collectors.toList;

import io.hivescout.plan.Aggregate;
import io.hivescout.plan.Column;
import io.hivescout.plan.Expr;
import io.hivescout.plan.Filter;
import io.hivescout.plan.Join;
import io.hivescout.plan.Limit;
import io.hivescout.plan.Op;
import io.hivescout.plan.Passage;
import io.hivescout.plan.Place;
import io.hivescout.plan.Project;
import io.hivescout.plan.Scan;
import io.hivescout.plan.Shuffle;
import io.hivescout.plan.Table;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.exec.ColumnInfo;
import org.apache.hadoop.hive.ql.exec.Operator;
import org.apache.hadoop.hive.ql.plan.AggregationDesc;
import org.apache.hadoop.hive.ql.plan.FileSinkDesc;
import org.apache.hadoop.hive.ql.plan.FilterDesc;
import org.apache.hadoop.hive.ql.plan.GroupByDesc;
import org.apache.hadoop.hive.ql.plan.HashTableSinkDesc;
import org.apache.hadoop.hive.ql.plan.JoinDesc;
import org.apache.hadoop.hive.ql.plan.LateralViewJoinDesc;
import org.apache.hadoop.hive.ql.plan.LimitDesc;
import org.apache.hadoop.hive.ql.plan.OperatorDesc;
import org.apache.hadoop.hive.ql.plan.PTFDesc;
import org.apache.hadoop.hive.ql.plan.ReduceSinkDesc;
import org.apache.hadoop.hive.ql.plan.ScriptDesc;
import org.apache.hadoop.hive.ql.plan.SelectDesc;
import org.apache.hadoop.hive.ql.plan.TableScanDesc;
import org.apache.hadoop.hive.ql.plan.UDTFDesc;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.jspecify.annotations.Nullable;

/** Reads one vertex's operators. They are told apart by descriptor, which vectorising keeps. */
final class OperatorReader {
  private final StageReader stage;
  private final Place place;
  private final Map<Operator<?>, Scan> scans;
  private final Feeds feeds;
  private final IdentityHashMap<Operator<?>, Op> read = new IdentityHashMap<>();
  private final List<Op> ops = new ArrayList<>();

  OperatorReader(StageReader stage, Place place, Map<Operator<?>, Scan> scans, Feeds feeds) {
    this.stage = stage;
    this.place = place;
    this.scans = scans;
    this.feeds = feeds;
  }

  /** The operators at and below some roots, in no order. */
  static List<Operator<?>> below(Collection<? extends @Nullable Operator<?>> roots) {
    Set<Operator<?>> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    List<Operator<?>> found = new ArrayList<>();
    roots.stream().filter(root -> root != null && seen.add(root)).forEach(found::add);
    for (int i = 0; i < found.size(); i++) {
      OperatorDesc desc = found.get(i).getConf();
      if (!(desc instanceof ReduceSinkDesc || desc instanceof HashTableSinkDesc)) {
        Compat.orNone(found.get(i).getChildOperators()).stream()
            .filter(seen::add)
            .forEach(found::add);
      }
    }
    return found;
  }

  /** Reads everything at and below some roots, and returns all that this reader has made. */
  List<Op> readFrom(Collection<? extends Operator<?>> roots) {
    below(roots).forEach(this::op);
    return ops;
  }

  Op op(Operator<?> operator) {
    Op op = read.get(operator);
    if (op == null) {
      op = add(convert(operator));
      read.put(operator, op);
    }
    return op;
  }

  <T extends Op> T add(T op) {
    ops.add(op);
    stage.ops().add(op);
    return op;
  }

  /** One operator for any number of sources. */
  Op union(List<Op> sources) {
    return sources.size() == 1
        ? sources.get(0)
        : add(
            Passage.of(
                place,
                sources,
                sources.isEmpty() ? Passage.Kind.UNKNOWN : Passage.Kind.FORWARD,
                emptyList()));
  }

  /** The columns that leave an operator. */
  static List<Column> columns(Op op) {
    Stream<Map<String, Expr>> computed;
    if (op instanceof Project) {
      computed = Stream.of(((Project) op).outputs());
    } else if (op instanceof Aggregate) {
      computed = Stream.of(((Aggregate) op).keys(), ((Aggregate) op).aggregates());
    } else if (op instanceof Join) {
      computed = ((Join) op).sides().stream().map(Join.Side::outputs);
    } else if (op instanceof Shuffle) {
      computed = Stream.of(((Shuffle) op).outputs());
    } else if (op instanceof Scan && ((Scan) op).table().isPresent()) {
      Table table = ((Scan) op).table().get();
      return Stream.concat(table.columns().stream(), table.partitionColumns().stream())
          .collect(toList());
    } else if (op instanceof Passage && !((Passage) op).columns().isEmpty()) {
      return ((Passage) op).columns();
    } else {
      return op.inputs().isEmpty() ? emptyList() : columns(op.inputs().get(0));
    }
    return computed
        .flatMap(outputs -> outputs.entrySet().stream())
        .map(output -> Column.of(output.getKey(), output.getValue().type()))
        .collect(toList());
  }

  /** Empty for a vectorised operator. */
  private static List<Column> schema(Operator<?> operator) {
    if (operator.getSchema() == null) {
      return emptyList();
    }
    return Compat.<ColumnInfo>list(operator.getSchema(), "getSignature").stream()
        .map(column -> Column.of(column.getInternalName(), column.getTypeName()))
        .collect(toList());
  }

  private Op convert(Operator<?> operator) {
    OperatorDesc desc = operator.getConf();
    Scan scan = scans.get(operator);
    if (scan != null) {
      int rowLimit = desc instanceof TableScanDesc ? ((TableScanDesc) desc).getRowLimit() : -1;
      return rowLimit < 0 ? scan : Limit.of(place, singletonList(add(scan)), rowLimit);
    }
    if (desc instanceof JoinDesc && !(desc instanceof HashTableSinkDesc)) {
      return new JoinReader(this, place, feeds).read(operator, stage.isReducer(operator));
    }
    List<Op> inputs =
        stage.isReducer(operator)
            ? feeds.shuffles().values().stream().flatMap(List::stream).collect(toList())
            : Compat.orNone(operator.getParentOperators()).stream().map(this::op).collect(toList());
    if (inputs.isEmpty()) {
      return Passage.of(place, inputs, Passage.Kind.UNKNOWN, schema(operator));
    }
    if (desc instanceof FilterDesc) {
      FilterDesc filter = (FilterDesc) desc;
      return Filter.of(
          place, inputs, Expressions.of(filter.getPredicate()), filter.getIsSamplingPred());
    }
    if (desc instanceof SelectDesc && !((SelectDesc) desc).isSelStarNoCompute()) {
      SelectDesc select = (SelectDesc) desc;
      return Project.of(
          place,
          inputs,
          Expressions.named(
              Expressions.of(select.getColList()), select.getOutputColumnNames(), 0, ""));
    }
    if (desc instanceof GroupByDesc) {
      return aggregate(operator, (GroupByDesc) desc, inputs);
    }
    if (desc instanceof LimitDesc) {
      LimitDesc limit = (LimitDesc) desc;
      return Limit.of(
          place,
          inputs,
          (long) limit.getLimit() + (limit.getOffset() == null ? 0 : limit.getOffset()));
    }
    if (desc instanceof ReduceSinkDesc) {
      return stage.add(shuffle(operator, (ReduceSinkDesc) desc, inputs), (ReduceSinkDesc) desc);
    }
    if (desc instanceof FileSinkDesc) {
      return SinkReader.read(operator, place, inputs, stage.context());
    }
    return Passage.of(place, inputs, kind(desc), schema(operator));
  }

  private static Passage.Kind kind(@Nullable OperatorDesc desc) {
    if (desc instanceof PTFDesc) {
      return Passage.Kind.WINDOW;
    }
    if (desc instanceof UDTFDesc) {
      // A user's own table function has no way to declare that it keeps state.
      boolean builtIn =
          ((UDTFDesc) desc)
              .getGenericUDTF()
              .getClass()
              .getName()
              .startsWith(GenericUDTF.class.getName());
      return builtIn ? Passage.Kind.GENERATE : Passage.Kind.SCRIPT;
    }
    if (desc instanceof LateralViewJoinDesc) {
      return Passage.Kind.LATERAL_VIEW;
    }
    return desc instanceof ScriptDesc ? Passage.Kind.SCRIPT : Passage.Kind.FORWARD;
  }

  private Aggregate aggregate(Operator<?> operator, GroupByDesc desc, List<Op> inputs) {
    List<String> names = Compat.list(desc, "getOutputColumnNames");
    List<AggregationDesc> aggregators = Compat.list(desc, "getAggregators");
    List<Column> columns = schema(operator);
    int keyCount = names.size() - aggregators.size();
    List<Expr> calls = new ArrayList<>();
    for (AggregationDesc aggregator : aggregators) {
      int position = keyCount + calls.size();
      String type =
          position < columns.size()
              ? columns.get(position).type()
              : aggregator.getGenericUDAFName().equals("count") ? "bigint" : "double";
      calls.add(
          Expr.call(
              aggregator.getGenericUDAFName().toLowerCase(Locale.ROOT),
              type,
              Expressions.of(Compat.list(aggregator, "getParameters")),
              true));
    }
    return Aggregate.of(
        place,
        inputs,
        Expressions.named(
            Expressions.of(Compat.list(desc, "getKeys")), names.subList(0, keyCount), 0, ""),
        Expressions.named(calls, names, keyCount, ""),
        desc.getMode() == GroupByDesc.Mode.HASH || desc.getMode().name().startsWith("PARTIAL"),
        desc.isGroupingSetsPresent()
            ? Math.max(1, Compat.list(desc, "getListGroupingSets").size())
            : 1);
  }

  private Shuffle shuffle(Operator<?> operator, ReduceSinkDesc desc, List<Op> inputs) {
    List<Expr> keys = Expressions.of(Compat.list(desc, "getKeyCols"));
    Map<String, Expr> outputs =
        Expressions.named(keys, Compat.list(desc, "getOutputKeyColumnNames"), 0, "KEY.");
    outputs.putAll(
        Expressions.named(
            Expressions.of(Compat.list(desc, "getValueCols")),
            Compat.list(desc, "getOutputValueColumnNames"),
            0,
            "VALUE."));
    Shuffle.Builder shuffle =
        Shuffle.builder()
            .place(place)
            .inputs(inputs)
            .outputs(outputs)
            .keys(keys)
            .partitionKeys(Expressions.of(Compat.list(desc, "getPartitionCols")))
            .hasNewHash(hasNewHash(operator))
            .isUniform(desc.getReducerTraits().contains(ReduceSinkDesc.ReducerTraits.UNIFORM))
            .hasDistinct(!Compat.orNone(desc.getDistinctColumnIndices()).isEmpty());
    if (desc.getTopN() > 0 && !desc.isPTFReduceSink()) {
      shuffle.topN(desc.getTopN());
    }
    if (operator.getStatistics() != null) {
      shuffle.compiledBytes(operator.getStatistics().getDataSize());
      shuffle.compiledRows(operator.getStatistics().getNumRows());
    }
    return shuffle.build();
  }

  /** Hive 4 moved the version from the operator to its descriptor. */
  private static boolean hasNewHash(Operator<?> operator) {
    int release = Compat.RELEASE.major();
    return release >= 3
        && Objects.equals(
            Compat.call(release == 3 ? operator : operator.getConf(), "getBucketingVersion"), 2);
  }
}
