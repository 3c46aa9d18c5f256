package io.hivescout.forecast.split;

import io.hivescout.plan.Engine;
import io.hivescout.settings.HiveKey;
import io.hivescout.settings.HiveSettings;
import java.util.Arrays;
import java.util.Optional;

/** The input format that Hive wraps around a vertex's tables. */
public enum Method {
  COMBINE("CombineHiveInputFormat"),
  PER_FILE("HiveInputFormat"),
  BUCKETIZED("BucketizedHiveInputFormat");

  private final String className;

  Method(String simpleName) {
    this.className = "org.apache.hadoop.hive.ql.io." + simpleName;
  }

  public String className() {
    return className;
  }

  /** The setting that names the method on an engine. */
  public static HiveKey key(Engine engine) {
    return engine == Engine.TEZ ? HiveKey.TEZ_INPUT_FORMAT : HiveKey.INPUT_FORMAT;
  }

  /** Empty for a class that Scout does not model. */
  public static Optional<Method> of(Engine engine, HiveSettings settings) {
    String name = settings.text(key(engine));
    return Arrays.stream(values()).filter(method -> method.className.equals(name)).findFirst();
  }
}
