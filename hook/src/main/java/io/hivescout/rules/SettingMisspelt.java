package io.hivescout.rules;

import static java.util.Arrays.asList;
import static java.util.stream.Collectors.toSet;

import io.hivescout.settings.HiveValues;
import io.hivescout.settings.Setting;
import io.hivescout.text.Text;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A key that nothing reads, one slip away from one that something does. */
final class SettingMisspelt implements Rule {
  private static final String OWN_PREFIX = "scout.";

  /** Other families, such as fs.s3a, have real keys that are a slip apart and declared nowhere. */
  private static final List<String> FAMILIES = asList("hive.", "mapred.", "mapreduce.", "tez.");

  @Override
  public String id() {
    return "setting-misspelt";
  }

  @Override
  public boolean revealsSize() {
    return false;
  }

  @Override
  public Stream<Finding> check(Inspection inspection) {
    return Streams.present(
        inspection.hive().values().unknownKeys().stream().filter(key -> !OwnKeys.ALL.contains(key)),
        key -> judge(inspection, key));
  }

  private static Optional<Finding> judge(Inspection inspection, String typed) {
    HiveValues values = inspection.hive().values();
    Optional<String> meant = Dictionary.of(values.knownKeys()).meantBy(typed);
    // A key cannot be unset, so the user who has since set the right one is left in peace.
    boolean speaks =
        meant
            .map(key -> !values.isSetBySession(key))
            .orElseGet(() -> typed.toLowerCase(Locale.ROOT).startsWith(OWN_PREFIX));
    if (!speaks) {
      return Optional.empty();
    }
    return Optional.of(
        inspection
            .findingAbout(typed)
            .message(Text.quote(typed) + " is not a setting, so nothing reads it.")
            .advice(
                Advice.inWords(
                    meant
                        .map(key -> "Spell it " + key + ".")
                        .orElse("Look the key up in Scout's documentation.")))
            .build());
  }

  /** The keys that may have been meant. A server has one set of them, so the last is kept. */
  private static final class Dictionary {
    private static volatile @Nullable Dictionary latest;

    private final Set<String> known;
    private final Spelling spelling;

    private Dictionary(Set<String> known) {
      this.known = known;
      this.spelling =
          new Spelling(
              Stream.concat(
                  OwnKeys.ALL.stream(),
                  known.stream().filter(key -> FAMILIES.stream().anyMatch(key::startsWith))));
    }

    static Spelling of(Set<String> known) {
      Dictionary dictionary = latest;
      if (dictionary == null || dictionary.known != known) {
        dictionary = new Dictionary(known);
        latest = dictionary;
      }
      return dictionary.spelling;
    }
  }

  /** Loaded on first use, as the rule book is still being built when this rule is made. */
  private static final class OwnKeys {
    static final Set<String> ALL =
        Stream.of(
                Setting.GENERAL.stream().map(Setting::key),
                RuleBook.settings().stream().map(Setting::key),
                Stream.of(Setting.AUDIT_DIR, Setting.AUDIT_RETENTION.key()))
            .flatMap(keys -> keys)
            .collect(toSet());

    private OwnKeys() {}
  }
}
