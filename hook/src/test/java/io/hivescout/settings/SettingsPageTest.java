package io.hivescout.settings;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SettingsPageTest {
  private static final Pattern ROW = Pattern.compile("\\| `(scout[\\w.]+)` \\| ?`?(\\w*)`? \\|.*");

  @Test
  void listsEverySettingWithItsDefault() throws IOException {
    Map<String, String> declared = new HashMap<>(Map.of(Setting.AUDIT_DIR, ""));
    Stream.concat(Setting.GENERAL.stream(), Stream.of(Setting.AUDIT_RETENTION))
        .forEach(setting -> declared.put(setting.key(), setting.defaultText()));

    Map<String, String> documented =
        Files.readAllLines(Path.of("../docs/settings.md")).stream()
            .map(ROW::matcher)
            .filter(Matcher::matches)
            .collect(toMap(row -> row.group(1), row -> row.group(2)));

    assertThat(documented).isEqualTo(declared);
  }
}
