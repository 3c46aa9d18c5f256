package io.hivescout.sql;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.parse.GenericHiveLexer;
import org.apache.hadoop.hive.ql.parse.HiveParser;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Scatters numbered markers among random quotes, and asks Hive's lexer which ones are names. */
class MaskingAgainstHiveTest {
  private static final Pattern MARKER = Pattern.compile("7\\d\\d7");
  private static final List<String> PIECES =
      List.of(
          "'", "'", "\"", "\"", "`", "\\", "\\'", "\\\"", "--", "/*", "/*+", "*/", "*/", "/", "*",
          "\n", "\r", " ", " ", ",", ".", "-", "e", "L", "bd", "0x", "_", "w");

  @ParameterizedTest
  @ValueSource(strings = {"column", "standard", "none"})
  void showsOnlyWhatHiveReadsAsAName(String quoting) {
    Configuration conf = new Configuration(false);
    conf.set("hive.support.quoted.identifiers", quoting);
    Random random = new Random(1);
    int shown = 0;
    for (int i = 0; i < 50_000; i++) {
      String text = randomText(random);
      Optional<Set<String>> names = markersInNames(text, conf);
      if (names.isPresent()) {
        List<String> survivors = markers(Sql.of(text).masked());
        assertThat(survivors).as(text).isSubsetOf(names.get());
        shown += survivors.size();
      }
    }
    assertThat(shown).as("names left readable").isGreaterThan(5_000);
  }

  private static String randomText(Random random) {
    StringBuilder text = new StringBuilder();
    for (int i = random.nextInt(14); i >= 0; i--) {
      text.append(PIECES.get(random.nextInt(PIECES.size())));
      if (random.nextInt(3) == 0) {
        text.append(random.nextBoolean() ? "w" : "").append(7107 + 10 * i);
      }
    }
    return text.toString();
  }

  /** Empty if Hive rejects the text, which then reaches no hook. */
  private static Optional<Set<String>> markersInNames(String text, Configuration conf) {
    GenericHiveLexer lexer = GenericHiveLexer.of(text, conf);
    Set<String> names = new HashSet<>();
    try {
      for (var token = lexer.nextToken(); token.getType() >= 0; token = lexer.nextToken()) {
        if (token.getType() == HiveParser.Identifier) {
          names.addAll(markers(token.getText()));
        }
      }
    } catch (StringIndexOutOfBoundsException unclosedComment) {
      return Optional.empty();
    }
    return lexer.getErrors().isEmpty() ? Optional.of(names) : Optional.empty();
  }

  private static List<String> markers(String text) {
    return MARKER.matcher(text).results().map(MatchResult::group).toList();
  }
}
