package io.hivescout.hive;

import static java.util.Arrays.asList;

import io.hivescout.settings.HiveKey;
import io.hivescout.settings.Locks;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.util.StringUtils;
import org.jspecify.annotations.Nullable;

/** The server's own configuration files, which no session can alter. Read once. */
public final class ServerFiles {
  private static final Pattern REFERENCE = Pattern.compile("\\$\\{([^}$ ]+)}");
  private static final int MOST_EXPANSIONS = 20;
  private static final String DEFAULT_FS = "fs.defaultFS";

  /** Well-known keys that no file of defaults holds: old names, and those declared only in code. */
  private static final List<String> UNDECLARED_KEYS =
      asList(
          "mapred.job.name",
          "mapred.job.queue.name",
          "mapred.map.tasks",
          "mapred.reduce.tasks",
          "mapred.max.split.size",
          "mapred.min.split.size",
          "mapred.min.split.size.per.node",
          "mapred.min.split.size.per.rack",
          "mapreduce.job.name",
          "tez.queue.name",
          "tez.am.resource.memory.mb",
          "tez.task.resource.memory.mb",
          "tez.runtime.io.sort.mb");

  private static volatile @Nullable ServerFiles latest;

  private final List<URL> files;
  private final Configuration site = new Configuration(false);
  private final Configuration tez = new Configuration(false);
  private final Configuration hadoop = new JobConf();
  private final Configuration hiveDefaults = new Configuration(false);
  private final Locks locks;
  private @Nullable Set<String> keys;

  private ServerFiles(List<URL> files) {
    this.files = files;
    files.forEach(site::addResource);
    tez.addResource("tez-site.xml");
    // Held in a Configuration so that old key names find them.
    Stream.of(HiveConf.ConfVars.values())
        .filter(declared -> declared.getDefaultValue() != null)
        .forEach(declared -> hiveDefaults.set(declared.varname, declared.getDefaultValue()));
    // These outlive the session that happens to ask first.
    Stream.of(site, tez, hadoop, hiveDefaults)
        .forEach(conf -> conf.setClassLoader(HiveConf.class.getClassLoader()));
    this.locks = readLocks();
  }

  private Locks readLocks() {
    List<String> locked = new ArrayList<>();
    for (String list : asList("hive.conf.restricted.list", "hive.conf.locked.list")) {
      locked.addAll(asList(StringUtils.getTrimmedStrings(siteValue(list))));
    }
    locked.addAll(site.getFinalParameters());
    locked.removeIf(key -> !key.startsWith("scout"));
    Map<String, String> values = new HashMap<>();
    site.forEach(entry -> values.put(entry.getKey(), expand(entry.getValue())));
    return new Locks(locked, values);
  }

  public static ServerFiles get() {
    List<URL> files =
        new ArrayList<>(
            asList(
                HiveConf.getHiveSiteLocation(),
                HiveConf.isLoadHiveServer2Config() ? HiveConf.getHiveServer2SiteLocation() : null));
    files.removeIf(Objects::isNull);
    ServerFiles known = latest;
    if (known == null || !known.files.toString().equals(files.toString())) {
      known = new ServerFiles(files);
      latest = known;
    }
    return known;
  }

  /**
   * A value from hive-site.xml or hiveserver2-site.xml. References are filled in from the server's
   * files and environment, never from system properties, which {@code SET system:} can overwrite.
   */
  public @Nullable String siteValue(String key) {
    return expand(site.getRaw(key));
  }

  private @Nullable String expand(@Nullable String text) {
    String value = text;
    for (int i = 0; value != null && i < MOST_EXPANSIONS; i++) {
      Matcher reference = REFERENCE.matcher(value);
      if (!reference.find()) {
        break;
      }
      String name = reference.group(1);
      String replacement =
          name.startsWith("env.") ? System.getenv(name.substring("env.".length())) : raw(name);
      if (replacement == null) {
        break;
      }
      value = value.replace(reference.group(), replacement);
    }
    return value;
  }

  /** Makes the configuration with which the server itself reaches file systems. */
  public Supplier<Configuration> fileSystemConf() {
    Configuration conf = new Configuration(hadoop);
    files.forEach(conf::addResource);
    // Hadoop would fill in its references from system properties.
    conf.set(DEFAULT_FS, expand(conf.getRaw(DEFAULT_FS)));
    return () -> conf;
  }

  /** Every key that Hive declares, that a file mentions, or that Scout reads outside of Hive's. */
  synchronized Set<String> keys() {
    if (keys == null) {
      Set<String> all = new HashSet<>(UNDECLARED_KEYS);
      Stream.of(site, tez, hadoop).forEach(conf -> conf.forEach(entry -> all.add(entry.getKey())));
      Stream.of(HiveConf.ConfVars.values()).forEach(declared -> all.add(declared.varname));
      Stream.of(HiveKey.values())
          .map(HiveKey::key)
          .filter(key -> !key.startsWith("hive."))
          .forEach(all::add);
      keys = Collections.unmodifiableSet(all);
    }
    return keys;
  }

  Locks locks() {
    return locks;
  }

  @Nullable String rawSiteValue(String key) {
    return site.getRaw(key);
  }

  @Nullable String tezSiteValue(String key) {
    return tez.get(key);
  }

  /** The value that a new session starts with. Hive's defaults lie over Hadoop's files. */
  @Nullable String raw(String key) {
    String value = site.getRaw(key);
    if (value == null) {
      value = hiveDefaults.getRaw(key);
    }
    return value != null ? value : hadoop.getRaw(key);
  }
}
