package io.hivescout.settings;

import java.util.function.UnaryOperator;

/** The values of a session that has changed nothing. */
public record FixedValues(UnaryOperator<String> lookUp) implements HiveValues {
  public static HiveSettings settings(UnaryOperator<String> lookUp) {
    return new HiveSettings(new FixedValues(lookUp));
  }

  @Override
  public String effective(String key) {
    return lookUp.apply(key);
  }

  @Override
  public String onServer(String key) {
    return lookUp.apply(key);
  }

  @Override
  public boolean isSetBySession(String key) {
    return false;
  }
}
