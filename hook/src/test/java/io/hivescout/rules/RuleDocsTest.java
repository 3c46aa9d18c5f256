package io.hivescout.rules;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import io.hivescout.settings.Setting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class RuleDocsTest {
  private static final Pattern ENTRY =
      Pattern.compile(
          "^### ([a-z-]+)$.*?^- Cause: .*?^- Threshold: (\\w+).*?^- Fix: ",
          Pattern.MULTILINE | Pattern.DOTALL);

  @Test
  void everyRuleHasOneEntryWithItsDefaultThreshold() throws IOException {
    Map<String, String> declared = new HashMap<>();
    for (Setting<?> setting : RuleBook.settings()) {
      String[] parts = setting.key().split("\\.", -1);
      declared.put(parts[2], parts.length > 3 ? setting.defaultText() : "none");
    }

    assertThat(
            ENTRY
                .matcher(Files.readString(Path.of("../docs/rules.md")))
                .results()
                .collect(toMap(entry -> entry.group(1), entry -> entry.group(2))))
        .isEqualTo(declared);
  }
}
