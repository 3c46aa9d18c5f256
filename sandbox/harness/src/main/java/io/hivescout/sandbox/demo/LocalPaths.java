package io.hivescout.sandbox.demo;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Points a statement's relative paths at the caller's directory, which is not Hive's. */
final class LocalPaths {
  private static final Pattern LITERAL =
      Pattern.compile(
          "(?:\\b(?<keyword>(?:local\\s+)?(?:inpath|directory)|location)\\s*)?(?<literal>"
              + Script.QUOTED
              + ")",
          Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

  private static final Pattern RESOURCES =
      Pattern.compile("(?is)((?:add|delete)\\s+(?:jar|file|archive)s?\\s+)(.+)");

  /** Has a scheme, starts at the root, or starts with a variable that may do either. */
  private static final Pattern ANCHORED = Pattern.compile("[a-zA-Z][\\w+.-]*:|/|\\$\\{");

  private final Path base;

  LocalPaths(Path base) {
    this.base = base;
  }

  String resolveIn(String sql) {
    Matcher resources = RESOURCES.matcher(sql);
    if (resources.matches()) {
      return resources.group(1)
          + Arrays.stream(resources.group(2).split("\\s+", -1))
              .map(path -> isRelative(path) ? base.resolve(path).toUri().toString() : path)
              .collect(joining(" "));
    }
    Matcher literal = LITERAL.matcher(sql);
    return literal.replaceAll(match -> Matcher.quoteReplacement(resolve(literal)));
  }

  private String resolve(Matcher match) {
    String keyword = match.group("keyword");
    String literal = match.group("literal");
    String path = literal.substring(1, literal.length() - 1);
    if (keyword == null || literal.startsWith("`")) {
      return match.group();
    }
    // Without LOCAL, Hive would move the user's file into a warehouse that is about to be deleted.
    boolean wouldMove = keyword.equalsIgnoreCase("inpath") && !path.startsWith("hdfs:");
    char quote = literal.charAt(0);
    return (wouldMove ? "local " : "")
        + keyword
        + " "
        + (isRelative(path) ? quote + "file://" + base.resolve(path).normalize() + quote : literal);
  }

  private static boolean isRelative(String path) {
    return !path.isEmpty() && !ANCHORED.matcher(path).lookingAt();
  }
}
