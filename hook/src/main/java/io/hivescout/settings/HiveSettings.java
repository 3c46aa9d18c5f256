package io.hivescout.settings;

import static java.util.Collections.emptyMap;
import static java.util.Collections.singletonMap;

import io.hivescout.text.Text;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** Hive's effective settings, typed, with any number of supposed changes laid over them. */
public final class HiveSettings {
  private static final String SIZE_SUFFIXES = "kmgtpe";

  private final HiveValues values;
  private final Map<String, String> supposed;

  public HiveSettings(HiveValues values) {
    this(values, emptyMap());
  }

  private HiveSettings(HiveValues values, Map<String, String> supposed) {
    this.values = values;
    this.supposed = supposed;
  }

  /** These settings as they would be after a {@code set} of each entry. */
  public HiveSettings with(Map<String, String> changes) {
    if (changes.isEmpty()) {
      return this;
    }
    Map<String, String> merged = new HashMap<>(supposed);
    merged.putAll(changes);
    return new HiveSettings(values, merged);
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
    String text = text(key).toLowerCase(Locale.ROOT);
    try {
      if (text.startsWith("0x")) {
        return Long.decode(text);
      }
      int power = text.isEmpty() ? 0 : SIZE_SUFFIXES.indexOf(text.charAt(text.length() - 1)) + 1;
      return Long.parseLong(text.substring(0, text.length() - Math.min(power, 1))) << (10 * power);
    } catch (NumberFormatException e) {
      throw new UnreadableSetting(key, text(key), e);
    }
  }

  public float fraction(HiveKey key) {
    try {
      return Float.parseFloat(text(key));
    } catch (NumberFormatException e) {
      throw new UnreadableSetting(key, text(key), e);
    }
  }

  /** One of Hive's own settings is not a number; the message is fit for the console. */
  public static final class UnreadableSetting extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private UnreadableSetting(HiveKey key, String value, Throwable cause) {
      super(key.key() + "=" + Text.quote(value) + " is not a number", cause);
    }
  }
}
