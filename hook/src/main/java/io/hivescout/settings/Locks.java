package io.hivescout.settings;

import static java.util.Arrays.asList;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Which of Scout's keys keep the server's value whatever a session sets. Hive's restricted list
 * alone does not see to that: it has no prefixes on 2.3, and lets through a key typed after {@code
 * hiveconf:} and a space.
 */
public final class Locks {
  private static final String RULE = "scout.rule.";
  private static final String LIMIT = "scout.limit.";
  private static final String LIMIT_RULE = RULE + "query-limit";

  /** Each of these could undo any guard rail. */
  private static final List<String> BEHIND_EVERY_RAIL =
      asList(Setting.ENABLED.key(), Setting.BUDGET.key(), Setting.TEZ_SLOTS.key());

  private final Collection<String> prefixes;
  private final boolean holdsLimit;
  private final boolean holdsRail;

  /**
   * @param prefixes the keys, or beginnings of keys, that the administrator has locked
   * @param server the settings in the server's files
   */
  public Locks(Collection<String> prefixes, Map<String, String> server) {
    this.prefixes = prefixes;
    Predicate<Map.Entry<String, String>> blocks =
        entry ->
            entry.getKey().startsWith(RULE)
                && Syntax.oneOf(Blocking.class).parse(entry.getValue()).isPresent();
    this.holdsLimit =
        server.entrySet().stream()
            .filter(entry -> entry.getKey().startsWith(LIMIT) && isListed(entry.getKey()))
            .anyMatch(entry -> !entry.getValue().trim().isEmpty());
    this.holdsRail =
        holdsLimit
            || server.entrySet().stream()
                .filter(blocks)
                .map(Map.Entry::getKey)
                .anyMatch(this::isListed);
  }

  /** A locked guard rail locks the keys that could undo it. A rule's key begins its threshold's. */
  public boolean cover(String key) {
    return isListed(key)
        || (holdsLimit && key.equals(LIMIT_RULE))
        || (holdsRail && BEHIND_EVERY_RAIL.contains(key));
  }

  private boolean isListed(String key) {
    return prefixes.stream().anyMatch(prefix -> !prefix.isEmpty() && key.startsWith(prefix));
  }

  /** The one value of a rule's key that makes it a guard rail. */
  private enum Blocking {
    BLOCK
  }
}
