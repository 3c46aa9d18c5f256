package io.hivescout.settings;

import io.hivescout.text.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Scout's settings for one statement. A bad value yields the default and one complaint. */
public final class ScoutSettings {
  private final Function<String, @Nullable String> source;
  private final Predicate<String> isOverruled;
  private final Map<String, String> complaints = new LinkedHashMap<>();

  public ScoutSettings(Function<String, @Nullable String> source) {
    this(source, key -> false);
  }

  /** The predicate tells whether the source passes over a session's value for a locked key. */
  public ScoutSettings(Function<String, @Nullable String> source, Predicate<String> isOverruled) {
    this.source = source;
    this.isOverruled = isOverruled;
  }

  /** The value of a setting that has a default. */
  public <T> T get(Setting<T> setting) {
    return find(setting)
        .orElseThrow(() -> new IllegalArgumentException(setting.key() + " has no default"));
  }

  /** The value of a setting, or empty if it is unset. A blank value unsets. */
  public <T> Optional<T> find(Setting<T> setting) {
    String typed = source.apply(setting.key());
    if (isOverruled.test(setting.key())) {
      complaints.put(setting.key(), setting.key() + " is locked, so the server's value holds");
    }
    if (typed == null || typed.trim().isEmpty()) {
      return setting.defaultValue();
    }
    Optional<T> value = setting.syntax().parse(typed);
    if (value.isPresent()) {
      return value;
    }
    complaints.put(
        setting.key(),
        setting.key()
            + "="
            + Text.quote(typed)
            + " is not valid: expected "
            + setting.syntax().accepted()
            + (setting.defaultText().isEmpty()
                ? "; left unset"
                : "; using " + setting.defaultText()));
    return setting.defaultValue();
  }

  /** One line for each bad value among the general settings and all that were read so far. */
  public List<String> complaints() {
    Setting.GENERAL.forEach(this::find);
    return new ArrayList<>(complaints.values());
  }
}
