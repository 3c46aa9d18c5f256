package io.hivescout.hive;

import static java.util.Collections.emptyList;
import static java.util.Collections.emptySet;
import static java.util.Collections.singletonList;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import io.hivescout.plan.Column;
import io.hivescout.plan.Engine;
import io.hivescout.plan.Input;
import io.hivescout.plan.MapVertex;
import io.hivescout.plan.Place;
import io.hivescout.plan.Sample;
import io.hivescout.plan.Scan;
import io.hivescout.plan.Table;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.Set;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.ql.exec.Operator;
import org.apache.hadoop.hive.ql.parse.SplitSample;
import org.apache.hadoop.hive.ql.plan.ExprNodeGenericFuncDesc;
import org.apache.hadoop.hive.ql.plan.FetchWork;
import org.apache.hadoop.hive.ql.plan.MapWork;
import org.apache.hadoop.hive.ql.plan.MapredLocalWork;
import org.apache.hadoop.hive.ql.plan.PartitionDesc;
import org.apache.hadoop.hive.ql.plan.TableScanDesc;
import org.jspecify.annotations.Nullable;

/** Reads the table scans of a MapWork, or of the local work that builds hash tables. */
final class ScanReader {
  private final PlanContext context;
  private final Place place;
  private final IdentityHashMap<Operator<?>, Scan> scans = new IdentityHashMap<>();

  ScanReader(PlanContext context, Place place) {
    this.context = context;
    this.place = place;
  }

  /** The scans read so far, by their operators. */
  Map<Operator<?>, Scan> scans() {
    return scans;
  }

  /** Returns a builder that holds the work's scans and inputs. */
  MapVertex.Builder read(MapWork work, Engine engine) {
    Map<String, Operator<?>> roots = Compat.map(work, "getAliasToWork");
    Map<Path, PartitionDesc> partitions = Compat.map(work, "getPathToPartitionInfo");
    Map<String, List<Input>> byAlias = new LinkedHashMap<>();
    roots.keySet().forEach(alias -> byAlias.put(alias, new ArrayList<>()));
    Compat.<Path, List<String>>map(work, "getPathToAliases")
        .forEach(
            (path, named) -> {
              List<String> aliases = named.stream().filter(roots::containsKey).collect(toList());
              if (!aliases.isEmpty()) {
                Input input =
                    context
                        .inputs()
                        .read(
                            path,
                            aliases,
                            requireNonNull(partitions.get(path)),
                            context.producers(path));
                aliases.forEach(alias -> requireNonNull(byAlias.get(alias)).add(input));
              }
            });
    Map<String, Scan> byName = new LinkedHashMap<>();
    List<Input> ordered = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    byAlias.forEach(
        (alias, inputs) -> {
          PartitionDesc table =
              Compat.<String, PartitionDesc>map(work, "getAliasToPartnInfo").get(alias);
          if (inputs.isEmpty() && engine == Engine.MR && table != null) {
            inputs.add(context.inputs().nothing(alias, table));
          }
          inputs.stream()
              .filter(input -> input.path().isEmpty() || seen.add(input.path()))
              .forEach(ordered::add);
          boolean pushesFilters =
              engine == Engine.TEZ || roots.size() == 1 || Compat.RELEASE.major() < 3;
          byName.put(
              alias,
              add(requireNonNull(roots.get(alias)), describe(work, alias), inputs, pushesFilters));
        });
    return MapVertex.builder().place(place).scans(byName).inputs(ordered);
  }

  private Scan.Builder describe(MapWork work, String alias) {
    SplitSample sample = Compat.<String, SplitSample>map(work, "getNameToSplitSample").get(alias);
    BitSet buckets = work.getIncludedBuckets();
    return Scan.builder()
        .alias(alias)
        .sample(Optional.ofNullable(sample).map(ScanReader::sample))
        .isPrunedAtRunTime(!Compat.map(work, "getEventSourceTableDescMap").isEmpty())
        .buckets(buckets == null ? emptySet() : buckets.stream().boxed().collect(toSet()));
  }

  /** Reads the scan of one small table. */
  void read(MapredLocalWork work, String alias, Operator<?> root) {
    FetchWork fetch = Compat.<String, FetchWork>map(work, "getAliasToFetchWork").get(alias);
    if (fetch == null) {
      return;
    }
    List<Path> paths =
        fetch.getTblDir() != null
            ? singletonList(fetch.getTblDir())
            : Compat.list(fetch, "getPartDir");
    List<PartitionDesc> partitions = Compat.list(fetch, "getPartDesc");
    List<Input> inputs = new ArrayList<>();
    for (int i = 0; i < paths.size(); i++) {
      PartitionDesc desc =
          fetch.getTblDir() != null
              ? new PartitionDesc(fetch.getTblDesc(), null)
              : partitions.get(i);
      inputs.add(
          context
              .inputs()
              .read(paths.get(i), singletonList(alias), desc, context.producers(paths.get(i))));
    }
    add(root, Scan.builder().alias(alias), inputs, false);
  }

  private Scan add(
      Operator<?> root, Scan.Builder builder, List<Input> inputs, boolean pushesFilters) {
    TableScanDesc desc =
        root.getConf() instanceof TableScanDesc ? (TableScanDesc) root.getConf() : null;
    Optional<Table> table =
        (desc != null && desc.getTableMetadata() != null
                ? Optional.of(desc.getTableMetadata())
                : inputs.stream().findFirst().flatMap(context.inputs()::table))
            .map(ScanReader::table);
    Set<String> needed =
        desc == null ? emptySet() : new HashSet<>(Compat.orNone(desc.getNeededColumns()));
    ExprNodeGenericFuncDesc filter = desc != null && pushesFilters ? desc.getFilterExpr() : null;
    Scan scan =
        builder
            .place(place)
            .table(table)
            .paths(inputs)
            .columns(
                table.map(Table::columns).orElse(emptyList()).stream()
                    .filter(column -> needed.contains(column.name()))
                    .collect(toList()))
            .hasPushedFilter(filter != null)
            .build();
    if (filter != null) {
      context.pushFilter(scan, filter);
    }
    scans.put(root, scan);
    return scan;
  }

  private static Sample sample(SplitSample sample) {
    return Sample.of(
        sample.getPercent() == null
            ? OptionalDouble.empty()
            : OptionalDouble.of(sample.getPercent()),
        sample.getTotalLength() == null
            ? OptionalLong.empty()
            : OptionalLong.of(sample.getTotalLength()),
        sample.getSeedNum());
  }

  /** Takes the columns from the metastore's record, as {@code getCols} would start a SerDe. */
  private static Table table(org.apache.hadoop.hive.ql.metadata.Table table) {
    return Table.of(
        table.getDbName(),
        table.getTableName(),
        columns(table.getTTable().getSd().getCols()),
        columns(table.getTTable().getPartitionKeys()),
        table.isTemporary() || table.getDbName().equals("_dummy_database"));
  }

  private static List<Column> columns(@Nullable List<FieldSchema> fields) {
    return Compat.orNone(fields).stream()
        .map(field -> Column.of(field.getName(), field.getType()))
        .collect(toList());
  }
}
