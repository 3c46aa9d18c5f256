package io.hivescout.sandbox.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.hivescout.sandbox.Result;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A finding as the console shows it.
 *
 * @param fix the {@code set} statements or the sentence
 * @param promise what follows the arrow; empty if there is none
 */
record Warning(String message, String fix, String promise) {
  private static final Pattern FIX = Pattern.compile(".*  Fix: (.*?)(?:   -> (.*))?");
  private static final Pattern SET = Pattern.compile("(set \\S+=\\S+);");
  private static final Pattern COUNT = Pattern.compile("(about )?([\\d,]+) .*");

  static Optional<Warning> printed(Result result, String rule) {
    List<String> lines = result.console();
    String tag = "[" + rule + "] ";
    for (int i = 0; i + 1 < lines.size(); i++) {
      Matcher fix = FIX.matcher(lines.get(i + 1));
      int at = lines.get(i).indexOf(tag);
      if (at >= 0 && fix.matches()) {
        return Optional.of(
            new Warning(
                lines.get(i).substring(at + tag.length()),
                fix.group(1),
                Objects.requireNonNullElse(fix.group(2), "")));
      }
    }
    return Optional.empty();
  }

  /** The rules of all findings in the audit record. */
  static List<String> recorded(Result result) {
    return result.forecast().orElseThrow().getAsJsonArray("findings").asList().stream()
        .map(finding -> finding.getAsJsonObject().get("rule").getAsString())
        .toList();
  }

  List<String> statements() {
    return SET.matcher(fix).results().map(match -> match.group(1)).toList();
  }

  /** An exact promise must be met exactly, and an estimate within a quarter or by one. */
  void assertPromised(int actual) {
    Matcher count = COUNT.matcher(promise);
    assertThat(count.matches()).as("a count in '%s'", promise).isTrue();
    int promised = Integer.parseInt(count.group(2).replace(",", ""));
    int slack = count.group(1) == null ? 0 : Math.max(1, promised / 4);
    assertThat(actual).as(toString()).isCloseTo(promised, within(slack));
  }
}
