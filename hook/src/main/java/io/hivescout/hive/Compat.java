package io.hivescout.hive;

import static java.util.Collections.emptyList;
import static java.util.Collections.emptyMap;

import io.hivescout.plan.Release;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hive.common.util.HiveVersionInfo;
import org.jspecify.annotations.Nullable;

/** Calls methods whose return types changed in Hive 4, or that only some releases have. */
final class Compat {
  static final Release RELEASE = release(HiveVersionInfo.getVersion());

  private Compat() {}

  private static Release release(String version) {
    Matcher numbers = Pattern.compile("(\\d+)\\.(\\d+)").matcher(version);
    if (!numbers.lookingAt()) {
      throw new IllegalStateException("Hive reports its version as " + version);
    }
    return Release.of(Integer.parseInt(numbers.group(1)), Integer.parseInt(numbers.group(2)));
  }

  /** The elements of a getter's collection; none for null. */
  @SuppressWarnings("unchecked") // The caller names the element type that Hive declares.
  static <T> List<T> list(Object target, String getter) {
    Collection<T> values = (Collection<T>) call(target, getter);
    return values == null ? emptyList() : new ArrayList<>(values);
  }

  /** A getter's map; empty for null. */
  @SuppressWarnings("unchecked") // The caller names the types that Hive declares.
  static <K, V> Map<K, V> map(Object target, String getter) {
    Map<K, V> values = (Map<K, V>) call(target, getter);
    return values == null ? emptyMap() : values;
  }

  static boolean flag(Object target, String getter) {
    return Objects.equals(call(target, getter), true);
  }

  static @Nullable Object call(Object target, String getter) {
    try {
      return target.getClass().getMethod(getter).invoke(target);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(
          "Hive " + RELEASE.major() + "." + RELEASE.minor() + " failed " + getter, e);
    }
  }

  static <T> List<T> orNone(@Nullable List<T> values) {
    return values == null ? emptyList() : values;
  }
}
