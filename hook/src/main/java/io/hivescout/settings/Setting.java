package io.hivescout.settings;

import static java.util.Arrays.asList;
import static java.util.Collections.unmodifiableList;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One {@code scout.*} key: its name, its syntax and its default, if it has one. */
public final class Setting<T> {
  public static final Setting<Boolean> ENABLED = of("scout.enabled", Syntax.SWITCH, "true");
  public static final Setting<Duration> BUDGET = of("scout.budget", Syntax.DURATION, "1s");
  public static final Setting<ConsoleLevel> CONSOLE =
      of("scout.console", Syntax.oneOf(ConsoleLevel.class), "auto");
  public static final Setting<Set<Lever>> TUNE =
      of("scout.tune", Syntax.someOf(Lever.class), "none");
  public static final Setting<Long> MIN_REDUCERS = unset("scout.tune.reducers.min", Syntax.TASKS);
  public static final Setting<Long> MAX_REDUCERS = unset("scout.tune.reducers.max", Syntax.TASKS);
  public static final Setting<Long> TEZ_SLOTS = unset("scout.tez.slots", Syntax.COUNT);
  public static final Setting<Long> TASK_LIMIT = unset("scout.limit.tasks", Syntax.COUNT);
  public static final Setting<Long> BYTE_LIMIT = unset("scout.limit.bytes", Syntax.SIZE);
  public static final Setting<Long> PARTITION_LIMIT = unset("scout.limit.partitions", Syntax.COUNT);

  /** The settings that a session may change, besides those of the rules. */
  public static final List<Setting<?>> GENERAL =
      unmodifiableList(
          asList(
              ENABLED,
              BUDGET,
              CONSOLE,
              TUNE,
              MIN_REDUCERS,
              MAX_REDUCERS,
              TEZ_SLOTS,
              TASK_LIMIT,
              BYTE_LIMIT,
              PARTITION_LIMIT));

  /** Read from the server's files only, and taken as it stands. */
  public static final String AUDIT_DIR = "scout.audit.dir";

  /** Read from the server's files only. */
  public static final Setting<Duration> AUDIT_RETENTION =
      unset("scout.audit.retention", Syntax.DURATION);

  private final String key;
  private final Syntax<T> syntax;
  private final String defaultText;
  private final Optional<T> defaultValue;

  private Setting(String key, Syntax<T> syntax, String defaultText) {
    this.key = key;
    this.syntax = syntax;
    this.defaultText = defaultText;
    this.defaultValue = defaultText.isEmpty() ? Optional.empty() : syntax.parse(defaultText);
  }

  /** Declares a setting whose default is written as a user would type it. */
  public static <T> Setting<T> of(String key, Syntax<T> syntax, String defaultText) {
    return new Setting<>(key, syntax, defaultText);
  }

  private static <T> Setting<T> unset(String key, Syntax<T> syntax) {
    return new Setting<>(key, syntax, "");
  }

  public String key() {
    return key;
  }

  /** The default as a user would type it; empty for a setting that is unset by default. */
  public String defaultText() {
    return defaultText;
  }

  Syntax<T> syntax() {
    return syntax;
  }

  Optional<T> defaultValue() {
    return defaultValue;
  }
}
