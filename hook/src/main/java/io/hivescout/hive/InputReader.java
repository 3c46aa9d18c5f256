package io.hivescout.hive;

import static java.util.Arrays.asList;
import static java.util.Collections.emptyMap;
import static java.util.Collections.singletonList;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.hivescout.plan.Format;
import io.hivescout.plan.Input;
import io.hivescout.plan.Layout;
import io.hivescout.plan.Sink;
import io.hivescout.plan.Totals;
import io.hivescout.settings.HiveKey;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.api.Partition;
import org.apache.hadoop.hive.ql.hooks.ReadEntity;
import org.apache.hadoop.hive.ql.plan.PartitionDesc;
import org.apache.hadoop.hive.ql.plan.TableDesc;
import org.jspecify.annotations.Nullable;

/** Describes the directories that scans read. */
final class InputReader {
  /** The table properties that change splits once Hive has copied them into the job. */
  private static final List<HiveKey> SPLIT_KEYS =
      asList(HiveKey.ORC_STRATEGY, HiveKey.MIN_SPLIT, HiveKey.MAX_SPLIT);

  private final HiveConf conf;
  private final Map<String, org.apache.hadoop.hive.ql.metadata.Table> tables = new HashMap<>();
  private final Map<String, Map<String, String>> parametersByLocation = new HashMap<>();
  private final IdentityHashMap<TableDesc, Map<List<Object>, Layout>> layouts =
      new IdentityHashMap<>();

  InputReader(HiveConf conf, List<ReadEntity> entities) {
    this.conf = conf;
    for (ReadEntity entity : entities) {
      if (entity.getTable() != null) {
        tables.putIfAbsent(
            entity.getTable().getDbName() + "." + entity.getTable().getTableName(),
            entity.getTable());
      }
      Partition partition =
          entity.getPartition() == null ? null : entity.getPartition().getTPartition();
      if (partition != null && partition.getSd() != null) {
        parametersByLocation.put(partition.getSd().getLocation(), partition.getParameters());
      } else if (entity.getTable() != null
          && !entity.getTable().isPartitioned()
          && entity.getTable().getTTable().getSd() != null) {
        parametersByLocation.put(
            entity.getTable().getTTable().getSd().getLocation(), entity.getTable().getParameters());
      }
    }
  }

  Input read(Path path, List<String> aliases, PartitionDesc desc, List<Sink> producers) {
    String location = path.toString();
    Map<String, String> partition = Compat.map(desc, "getPartSpec");
    return Input.builder()
        .path(location)
        .aliases(new ArrayList<>(aliases))
        .layout(layout(desc))
        .partition(partition)
        .recorded(recorded(parametersByLocation.get(location)))
        .producers(producers)
        .build();
  }

  /** For scans in a stage that Hive 2 has cloned, which lose their table on the way. */
  Optional<org.apache.hadoop.hive.ql.metadata.Table> table(Input input) {
    return Optional.ofNullable(tables.get(input.layout().table()));
  }

  /** What MapReduce reads for a scan that has no partitions left. */
  Input nothing(String alias, PartitionDesc desc) {
    return Input.builder().path("").aliases(singletonList(alias)).layout(layout(desc)).build();
  }

  private static Optional<Totals> recorded(@Nullable Map<String, String> parameters) {
    if (parameters == null || !parameters.containsKey("totalSize")) {
      return Optional.empty();
    }
    String state = parameters.getOrDefault("COLUMN_STATS_ACCURATE", "");
    boolean accurate = state.equalsIgnoreCase("true") || state.contains("\"BASIC_STATS\":\"true\"");
    return Optional.of(
        Totals.of(
            number(parameters.get("numFiles")),
            number(parameters.get("totalSize")),
            accurate ? number(parameters.get("numRows")) : 0,
            accurate ? number(parameters.get("rawDataSize")) : 0,
            state.contains("\"COLUMN_STATS\"")));
  }

  /** Anyone may write table properties, so one that is no count is taken for none. */
  static long number(@Nullable String text) {
    try {
      return text == null ? 0 : Math.max(0, Long.parseLong(text.trim()));
    } catch (NumberFormatException e) {
      return 0;
    }
  }

  static boolean hasHeaderOrFooter(Properties table) {
    return number(table.getProperty("skip.header.line.count")) > 0
        || number(table.getProperty("skip.footer.line.count")) > 0;
  }

  private Layout layout(PartitionDesc desc) {
    Class<?> inputFormat = desc.getInputFileFormatClass();
    String serde = desc.getProperties().getProperty("serialization.lib", "");
    return layouts
        .computeIfAbsent(desc.getTableDesc(), table -> new HashMap<>())
        .computeIfAbsent(
            asList(inputFormat, serde), key -> layout(desc.getTableDesc(), inputFormat, serde));
  }

  private Layout layout(TableDesc table, @Nullable Class<?> inputFormat, String serde) {
    Properties properties = table.getProperties();
    Format format = Formats.of(table, inputFormat);
    String name = properties.getProperty("name", "");
    return Layout.builder()
        .format(format)
        .formatClass(
            properties.getProperty(
                "storage_handler", inputFormat == null ? "" : inputFormat.getName()))
        .serde(serde)
        .table(name)
        .smallestSplit(Formats.smallestSplit(format))
        .cutsByOwnRules(
            format == Format.OTHER && Formats.overridesSplitting(requireNonNull(inputFormat)))
        .hasHeaderOrFooter(hasHeaderOrFooter(properties))
        .buckets((int) number(properties.getProperty("bucket_count")))
        .settings(splitSettings(table))
        .snapshot(
            format == Format.NULL_ROWS ? Optional.empty() : Snapshots.of(conf, name, properties))
        .build();
  }

  /** Goes through a Configuration so that old key names count. */
  private static Map<String, String> splitSettings(TableDesc table) {
    Map<String, String> all = new HashMap<>();
    table
        .getProperties()
        .stringPropertyNames()
        .forEach(key -> all.put(key, table.getProperties().getProperty(key)));
    if (table.getJobProperties() != null) {
      all.putAll(table.getJobProperties());
    }
    all.keySet().removeIf(key -> !key.contains(".split."));
    if (all.isEmpty()) {
      return emptyMap();
    }
    Configuration copied = new Configuration(false);
    all.forEach(copied::set);
    return SPLIT_KEYS.stream()
        .map(HiveKey::key)
        .filter(key -> copied.getRaw(key) != null)
        .collect(toMap(key -> key, copied::getRaw));
  }
}
