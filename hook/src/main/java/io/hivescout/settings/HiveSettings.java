package io.hivescout.settings;

import static java.util.Collections.emptyMap;
import static java.util.Collections.singletonMap;

import io.hivescout.text.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Hive's effective settings, typed, with any number of supposed changes laid over them. */
public final class HiveSettings {
  private static final String SIZE_SUFFIXES = "kmgtpe";

  private final HiveValues values;
  private final Map<String, String> supposed;
  private final Set<String> complaints;

  public HiveSettings(HiveValues values) {
    this(values, emptyMap(), new LinkedHashSet<>());
  }

  private HiveSettings(HiveValues values, Map<String, String> supposed, Set<String> complaints) {
    this.values = values;
    this.supposed = supposed;
    this.complaints = complaints;
  }

  /** These settings as they would be after a {@code set} of each entry. */
  public HiveSettings with(Map<String, String> changes) {
    if (changes.isEmpty()) {
      return this;
    }
    Map<String, String> merged = new HashMap<>(supposed);
    merged.putAll(changes);
    return new HiveSettings(values, merged, complaints);
  }

  public HiveSettings with(HiveKey key, Object value) {
    return with(singletonMap(key.key(), value.toString()));
  }

  /** Whether the key was changed by {@link #with}, so that the plan was compiled without it. */
  public boolean isSupposed(HiveKey key) {
    return supposed.containsKey(key.key());
  }

  public boolean isSetBySession(HiveKey key) {
    return values.isSetBySession(key.key());
  }

  /** These settings with one key back at the server's value. */
  public HiveSettings onServer(HiveKey key) {
    String value = values.onServer(key.key());
    return with(key, value == null ? key.fallback() : value);
  }

  public HiveValues values() {
    return values;
  }

  public String text(HiveKey key) {
    String value = supposed.get(key.key());
    if (value == null) {
      value = values.effective(key.key());
    }
    return value == null ? key.fallback() : value.trim();
  }

  /** As in Hadoop, anything but true or false means the default. */
  public boolean flag(HiveKey key) {
    String text = text(key);
    return text.equalsIgnoreCase("true")
        || (!text.equalsIgnoreCase("false") && Boolean.parseBoolean(key.fallback()));
  }

  /** A whole number, with Hadoop's hexadecimal form and its binary size suffixes. */
  public long number(HiveKey key) {
    return parsed(key, HiveSettings::wholeNumber);
  }

  public float fraction(HiveKey key) {
    return parsed(key, Float::parseFloat);
  }

  /** A line for each setting met so far that should be a number and is none. */
  public List<String> complaints() {
    return new ArrayList<>(complaints);
  }

  /**
   * Hive fails on a bad number only if it reads that key, so the forecast and its guard rails go on
   * with the server's value.
   */
  private <T> T parsed(HiveKey key, Function<String, T> parser) {
    try {
      return parser.apply(text(key));
    } catch (NumberFormatException e) {
      complaints.add(key.key() + "=" + Text.quote(text(key)) + " is not a number");
      HiveSettings server = onServer(key);
      return server.text(key).equals(text(key))
          ? parser.apply(key.fallback())
          : server.parsed(key, parser);
    }
  }

  private static long wholeNumber(String typed) {
    String text = typed.toLowerCase(Locale.ROOT);
    if (text.startsWith("0x")) {
      return Long.decode(text);
    }
    int power = text.isEmpty() ? 0 : SIZE_SUFFIXES.indexOf(text.charAt(text.length() - 1)) + 1;
    return Long.parseLong(text.substring(0, text.length() - Math.min(power, 1))) << (10 * power);
  }
}
