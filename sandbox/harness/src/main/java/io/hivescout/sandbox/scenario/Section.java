package io.hivescout.sandbox.scenario;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import io.hivescout.sandbox.TextData;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The statements under one heading of a SQL file, such as {@code -- scenario name: tag tag}. */
record Section(String name, Set<String> tags, List<String> statements) {
  private static final Pattern HEADING = Pattern.compile("(?m)^-- (scenario|table) ");
  private static final Pattern COMMENT = Pattern.compile("(?m)^\\s*--.*$");

  /** Statements above the first heading begin every section. */
  static List<Section> read(String file) {
    List<String> parts =
        Splitter.on(HEADING).splitToList(resource(file).replace("${columns}", TextData.COLUMNS));
    List<String> shared = statements(parts.get(0));
    return parts.stream().skip(1).map(part -> parse(part, shared)).toList();
  }

  static List<String> statements(String script) {
    return Splitter.on(';')
        .trimResults()
        .omitEmptyStrings()
        .splitToList(COMMENT.matcher(script).replaceAll(""));
  }

  static String resource(String name) {
    try {
      return Resources.toString(Resources.getResource(Section.class, name), UTF_8);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private static Section parse(String text, List<String> shared) {
    int endOfHeading = text.indexOf('\n');
    List<String> words = Splitter.onPattern(":? ").splitToList(text.substring(0, endOfHeading));
    return new Section(
        words.get(0),
        Set.copyOf(words.subList(1, words.size())),
        Stream.concat(shared.stream(), statements(text.substring(endOfHeading)).stream()).toList());
  }
}
