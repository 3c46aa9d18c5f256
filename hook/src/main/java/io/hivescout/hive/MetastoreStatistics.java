package io.hivescout.hive;

import static java.util.Arrays.asList;
import static java.util.Collections.emptyMap;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.hivescout.plan.Column;
import io.hivescout.plan.ColumnStatistics;
import io.hivescout.plan.Input;
import io.hivescout.plan.Plan;
import io.hivescout.plan.Scan;
import io.hivescout.plan.Statistics;
import io.hivescout.plan.Table;
import io.hivescout.plan.Totals;
import io.hivescout.storage.Deadline;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.common.FileUtils;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.IMetaStoreClient;
import org.apache.hadoop.hive.metastore.api.AggrStats;
import org.apache.hadoop.hive.metastore.api.ColumnStatisticsData;
import org.apache.hadoop.hive.metastore.api.ColumnStatisticsObj;
import org.apache.hadoop.hive.metastore.api.Decimal;
import org.jspecify.annotations.Nullable;

/** Fetches column statistics when first asked, with one call for each table. */
public final class MetastoreStatistics implements Statistics {
  private static final int MOST_PARTITIONS = 100;

  private final Plan plan;
  private final HiveConf conf;
  private final Deadline deadline;
  private final Map<List<Object>, Boolean> coverage = new HashMap<>();
  private @Nullable Map<String, Map<String, ColumnStatistics>> byTable;

  public MetastoreStatistics(Plan plan, HiveConf conf, Deadline deadline) {
    this.plan = plan;
    this.conf = conf;
    this.deadline = deadline;
  }

  @Override
  public Map<String, ColumnStatistics> of(Scan scan) {
    if (byTable == null) {
      byTable = fetch();
    }
    return byTable.getOrDefault(scan.table().map(Table::fullName).orElse(""), emptyMap());
  }

  @Override
  public boolean readsEveryPartition(Scan scan) {
    Table table = scan.table().orElseThrow(IllegalArgumentException::new);
    int read = scan.paths().size();
    return coverage.computeIfAbsent(
        asList(table.fullName(), read), key -> hasPartitions(table, read));
  }

  /** One name more than that is enough to tell. */
  private boolean hasPartitions(Table table, int read) {
    short most = read < Short.MAX_VALUE ? (short) (read + 1) : -1;
    AtomicBoolean every = new AtomicBoolean();
    MetastoreCall.make(
        conf,
        deadline,
        client ->
            every.set(
                client.listPartitionNames(table.database(), table.name(), most).size() == read));
    return every.get();
  }

  private Map<String, Map<String, ColumnStatistics>> fetch() {
    Map<String, List<Scan>> scans =
        plan.ops(Scan.class)
            .filter(
                scan ->
                    scan.table().filter(table -> !table.temporary()).isPresent()
                        && !scan.columns().isEmpty())
            .filter(
                scan ->
                    scan.paths().stream()
                        .anyMatch(
                            input ->
                                input.recorded().filter(Totals::hasColumnStatistics).isPresent()))
            .collect(groupingBy(scan -> scan.table().get().fullName()));
    if (scans.isEmpty()) {
      return emptyMap();
    }
    Map<String, Map<String, ColumnStatistics>> results = new ConcurrentHashMap<>();
    MetastoreCall.make(
        conf,
        deadline,
        client -> {
          for (Map.Entry<String, List<Scan>> table : scans.entrySet()) {
            results.put(table.getKey(), read(client, table.getValue()));
          }
        });
    return Collections.unmodifiableMap(new HashMap<>(results));
  }

  private static Map<String, ColumnStatistics> read(IMetaStoreClient client, List<Scan> scans)
      throws ReflectiveOperationException {
    Table table = scans.get(0).table().orElseThrow(IllegalStateException::new);
    List<String> columns =
        scans.stream()
            .flatMap(scan -> scan.columns().stream())
            .map(Column::name)
            .distinct()
            .collect(toList());
    Map<String, Input> byPath = new LinkedHashMap<>();
    scans.forEach(scan -> scan.paths().forEach(input -> byPath.put(input.path(), input)));
    List<Input> analysed =
        byPath.values().stream()
            .filter(input -> input.recorded().filter(Totals::hasColumnStatistics).isPresent())
            .collect(toList());
    int stride = (analysed.size() + MOST_PARTITIONS - 1) / MOST_PARTITIONS;
    List<Input> sample =
        IntStream.range(0, analysed.size())
            .filter(i -> i % stride == 0)
            .mapToObj(analysed::get)
            .collect(toList());
    List<?> found;
    if (table.partitionColumns().isEmpty()) {
      found =
          (List<?>)
              call(client, "getTableColumnStatistics", table.database(), table.name(), columns);
    } else {
      List<String> names =
          sample.stream()
              .map(
                  input ->
                      FileUtils.makePartName(
                          new ArrayList<>(input.partition().keySet()),
                          new ArrayList<>(input.partition().values())))
              .collect(toList());
      found =
          ((AggrStats)
                  call(
                      client, "getAggrColStatsFor", table.database(), table.name(), columns, names))
              .getColStats();
    }
    double rows =
        sample.stream()
            .mapToDouble(input -> (double) input.recorded().map(Totals::rows).orElse(0L))
            .sum();
    Map<String, ColumnStatistics> statistics = new HashMap<>();
    for (Object column : Compat.orNone(found)) {
      ColumnStatisticsObj object = (ColumnStatisticsObj) column;
      convert(object.getStatsData(), rows > 0 ? rows : Double.NaN)
          .ifPresent(value -> statistics.put(object.getColName(), value));
    }
    return statistics;
  }

  /** Hive 4 keeps statistics for several engines, and wants to be told whose. */
  private static Object call(IMetaStoreClient client, String method, Object... arguments)
      throws ReflectiveOperationException {
    List<Object> all = new ArrayList<>(asList(arguments));
    if (Compat.RELEASE.major() >= 4) {
      all.add("hive");
    }
    Class<?>[] types =
        all.stream()
            .map(argument -> argument instanceof List ? List.class : String.class)
            .toArray(Class<?>[]::new);
    return IMetaStoreClient.class.getMethod(method, types).invoke(client, all.toArray());
  }

  /** The statistics of each type share getter names but no interface. */
  private static Optional<ColumnStatistics> convert(ColumnStatisticsData data, double rows) {
    boolean ranged =
        data.isSetLongStats()
            || data.isSetDoubleStats()
            || data.isSetDecimalStats()
            || data.isSetDateStats();
    if (!ranged && !data.isSetStringStats()) {
      return Optional.empty();
    }
    Object figures = requireNonNull(Compat.call(data, "getFieldValue"));
    boolean bounded =
        ranged && Compat.flag(figures, "isSetLowValue") && Compat.flag(figures, "isSetHighValue");
    return Optional.of(
        ColumnStatistics.of(
            number(figures, "getNumDVs"),
            Compat.RELEASE.countsDistinctRoughly(),
            Math.min(1, number(figures, "getNumNulls") / rows),
            ranged ? Double.NaN : number(figures, "getAvgColLen"),
            bounded ? number(figures, "getLowValue") : Double.NaN,
            bounded ? number(figures, "getHighValue") : Double.NaN));
  }

  private static double number(Object figures, String getter) {
    Object value = requireNonNull(Compat.call(figures, getter));
    if (value instanceof Decimal) {
      return new BigDecimal(
              new BigInteger(((Decimal) value).getUnscaled()), ((Decimal) value).getScale())
          .doubleValue();
    }
    return value instanceof Number
        ? ((Number) value).doubleValue()
        : number(value, "getDaysSinceEpoch");
  }
}
