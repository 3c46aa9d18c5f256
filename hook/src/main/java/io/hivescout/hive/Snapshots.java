package io.hivescout.hive;

import static java.util.stream.Collectors.toSet;

import io.hivescout.plan.Snapshot;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;

/** Reads a statement's view of a transactional table from the lists that Hive puts in its conf. */
final class Snapshots {
  private Snapshots() {}

  static Optional<Snapshot> of(Configuration conf, String table, Properties properties) {
    if (!isTransactional(properties)) {
      return Optional.empty();
    }
    String kind = properties.getProperty("transactional_properties", "");
    if (Compat.RELEASE.major() < 3) {
      // watermark:oldestOpen:exceptions
      Snapshot.Deltas deltas =
          kind.equalsIgnoreCase("default") ? Snapshot.Deltas.SPLIT : Snapshot.Deltas.MERGED;
      return Optional.of(parse(deltas, conf.get("hive.txn.valid.txns", "")));
    }
    // transaction$table:watermark:oldestOpen:open:aborted$table:...
    String prefix = table.toLowerCase(Locale.ROOT) + ":";
    String list =
        Arrays.stream(conf.get("hive.txn.tables.valid.writeids", "").split("\\$", -1))
            .filter(entry -> entry.startsWith(prefix))
            .map(entry -> entry.substring(prefix.length()))
            .findFirst()
            .orElse("");
    return Optional.of(
        parse(
            isInsertOnly(properties) ? Snapshot.Deltas.INSERT_ONLY : Snapshot.Deltas.SPLIT, list));
  }

  static boolean isTransactional(Properties properties) {
    return Boolean.parseBoolean(properties.getProperty("transactional"));
  }

  static boolean isInsertOnly(Properties properties) {
    return "insert_only".equalsIgnoreCase(properties.getProperty("transactional_properties"));
  }

  private static Snapshot parse(Snapshot.Deltas deltas, String list) {
    String[] fields = list.split(":", 3);
    if (fields.length < 2) {
      return Snapshot.unpinned(deltas);
    }
    try {
      Set<Long> invalid =
          Arrays.stream((fields.length == 3 ? fields[2] : "").split("[:,]", -1))
              .filter(id -> !id.isEmpty())
              .map(Long::valueOf)
              .collect(toSet());
      return Snapshot.of(deltas, Long.parseLong(fields[0]), invalid);
    } catch (NumberFormatException setBySession) {
      return Snapshot.unpinned(deltas);
    }
  }
}
