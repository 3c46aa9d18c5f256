package io.hivescout.sandbox.scenario;

import io.hivescout.sandbox.Engine;
import io.hivescout.sandbox.Release;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One statement whose forecast is compared with what Hive then runs.
 *
 * @param tags any of: {@code mr} or {@code tez}, for one engine only; {@code since-<release>};
 *     {@code not-<release>}, where Hive fails it on its own; {@code transactional}; {@code smoke};
 *     {@code unmodelled}, for an input that Scout cannot promise to count; {@code optional}, for
 *     SQL that some releases cannot compile
 * @param database the current database, which keeps apart the histories of look-alike statements
 * @param tables the full names of the shared tables that it reads
 * @param setup the settings and targets that the statement needs
 */
public record Scenario(
    String name,
    Set<String> tags,
    String database,
    List<String> tables,
    List<String> setup,
    String statement) {
  private static final String SINCE = "since-";
  private static final Pattern CREATED = Pattern.compile("^create table (\\w+)");

  public boolean appliesTo(Release release, Engine engine) {
    boolean anyEngine = Arrays.stream(Engine.values()).noneMatch(each -> is(each.toString()));
    return (anyEngine || is(engine.toString()))
        && (release.hasTransactions() || !is("transactional"))
        && !is("not-" + release)
        && tags.stream()
            .filter(tag -> tag.startsWith(SINCE))
            .allMatch(tag -> release.atLeast(Release.of(tag.substring(SINCE.length()))));
  }

  public boolean is(String tag) {
    return tags.contains(tag);
  }

  public boolean hasAutoParallelism() {
    return setup.contains("set hive.tez.auto.reducer.parallelism=true");
  }

  /** The tables that it creates in its own database. */
  List<String> targets() {
    return Stream.concat(setup.stream(), Stream.of(statement))
        .flatMap(sql -> CREATED.matcher(sql).results())
        .map(match -> match.group(1))
        .toList();
  }

  @Override
  public String toString() {
    return name;
  }
}
