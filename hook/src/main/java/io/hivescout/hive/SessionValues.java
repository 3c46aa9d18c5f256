package io.hivescout.hive;

import io.hivescout.settings.HiveValues;
import io.hivescout.settings.ScoutSettings;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.jspecify.annotations.Nullable;

/** The settings of the statement at hand. */
public final class SessionValues implements HiveValues {
  private final Configuration conf;
  private final ServerFiles server = ServerFiles.get();
  private @Nullable Configuration overridden;

  public SessionValues(Configuration conf) {
    this.conf = conf;
  }

  /** A locked key has the server's value. */
  public ScoutSettings scoutSettings() {
    return new ScoutSettings(this::scoutValue, this::isOverruled);
  }

  /**
   * A value of the administrator's keeps its meaning whatever the session sets its references to.
   */
  private @Nullable String scoutValue(String key) {
    String raw = conf.getRaw(key);
    return Objects.equals(raw, server.rawSiteValue(key)) || server.locks().cover(key)
        ? server.siteValue(key)
        : expanded(key);
  }

  private boolean isOverruled(String key) {
    String raw = conf.getRaw(key);
    return raw != null && !raw.equals(server.rawSiteValue(key)) && server.locks().cover(key);
  }

  /** References that go round in a circle are left as they are, and so make a bad value. */
  private @Nullable String expanded(String key) {
    try {
      return conf.get(key);
    } catch (IllegalStateException circular) {
      return conf.getRaw(key);
    }
  }

  /** Hive's conf does not hold tez-site.xml, which before Hive 4 yields only to the session. */
  @Override
  public @Nullable String effective(String key) {
    String value = expanded(key);
    String tez = key.startsWith("tez.") ? server.tezSiteValue(key) : null;
    return tez != null && (value == null || (Compat.RELEASE.major() < 4 && !isSetBySession(key)))
        ? tez
        : value;
  }

  @Override
  public @Nullable String onServer(String key) {
    String value = server.raw(key);
    String tez = key.startsWith("tez.") ? server.tezSiteValue(key) : null;
    return tez != null && (value == null || Compat.RELEASE.major() < 4) ? tez : value;
  }

  @Override
  public boolean isSetBySession(String key) {
    String value = conf.getRaw(key);
    return overridden().getRaw(key) != null
        || (value != null
            && !value.equals(server.raw(key))
            && !value.equals(server.tezSiteValue(key)));
  }

  @Override
  public Set<String> knownKeys() {
    return server.keys();
  }

  /** From the conf itself, since Hive does not list what a URL or {@code SET hiveconf:} sets. */
  @Override
  public Set<String> unknownKeys() {
    Set<String> known = server.keys();
    Set<String> unknown = new TreeSet<>();
    properties()
        .forEach(
            (name, value) -> {
              String key = name.toString();
              if (!known.contains(key)
                  && !value.toString().isEmpty()
                  && !Configuration.isDeprecated(key)) {
                unknown.add(key);
              }
            });
    return unknown;
  }

  /** Every public way to walk a conf first copies it, which is a quarter of a small forecast. */
  private Properties properties() {
    try {
      Method getter = Configuration.class.getDeclaredMethod("getProps");
      getter.setAccessible(true);
      return (Properties) getter.invoke(conf);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Hadoop's Configuration has no getProps", e);
    }
  }

  /** Held in a Configuration so that old key names count. */
  private Configuration overridden() {
    if (overridden == null) {
      Configuration copy = new Configuration(false);
      SessionState session = SessionState.get();
      if (session != null) {
        new HashMap<>(session.getOverriddenConfigurations()).forEach(copy::set);
      }
      overridden = copy;
    }
    return overridden;
  }
}
