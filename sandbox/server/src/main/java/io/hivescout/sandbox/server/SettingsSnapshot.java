package io.hivescout.sandbox.server;

import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.session.SessionState;

/** A session's settings at one moment. Hive's RESET misses the keys that Hive itself leaks. */
final class SettingsSnapshot {
  private final SessionState session;
  private final Map<String, String> values;
  private final Map<String, String> overridden;

  SettingsSnapshot(SessionState session) {
    this.session = session;
    this.values = valuesOf(session.getConf());
    this.overridden = new HashMap<>(session.getOverriddenConfigurations());
  }

  void restore() {
    Configuration conf = session.getConf();
    for (String key : valuesOf(conf).keySet()) {
      if (!values.containsKey(key)) {
        conf.unset(key);
      }
    }
    Map<String, String> current = valuesOf(conf);
    values.forEach(
        (key, value) -> {
          if (!value.equals(current.get(key))) {
            conf.set(key, value);
          }
        });
    session.getOverriddenConfigurations().clear();
    session.getOverriddenConfigurations().putAll(overridden);
  }

  private static Map<String, String> valuesOf(Configuration conf) {
    Map<String, String> values = new HashMap<>();
    conf.forEach(entry -> values.put(entry.getKey(), entry.getValue()));
    return values;
  }
}
