package io.hivescout.hive;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.hooks.HookUtils;

/** The hooks in {@code hive.exec.query.redactor.hooks}. */
public final class Redactors {
  private Redactors() {}

  /** Empty if there is none. Text on which one fails comes back as {@code ?}. */
  public static Optional<UnaryOperator<String>> of(HiveConf conf) {
    return conf.get("hive.exec.query.redactor.hooks", "").trim().isEmpty()
        ? Optional.empty()
        : Optional.of(text -> redact(conf, text));
  }

  private static String redact(HiveConf conf, String text) {
    try {
      String redacted = HookUtils.redactLogString(conf, text);
      return redacted == null ? "?" : redacted;
    } catch (Exception failure) {
      return "?";
    }
  }
}
