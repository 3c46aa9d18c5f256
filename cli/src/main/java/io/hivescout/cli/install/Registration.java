package io.hivescout.cli.install;

import static java.util.Arrays.asList;
import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import io.hivescout.cli.Failure;
import io.hivescout.cli.site.Edits;
import io.hivescout.cli.site.Property;
import io.hivescout.cli.site.SiteFile;
import io.hivescout.cli.site.Sites;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Scout's entries in hive-site.xml and hiveserver2-site.xml. Edits the files in memory only. */
final class Registration {
  private static final String AUDIT_DIR = "scout.audit.dir";
  private static final String HOOK = "io.hivescout.ScoutHook";
  private static final ImmutableMap<String, String> HOOKS =
      ImmutableMap.of(
          "hive.exec.pre.hooks", HOOK,
          "hive.exec.post.hooks", HOOK,
          "hive.exec.failure.hooks", HOOK,
          "hive.semantic.analyzer.hook", "io.hivescout.ScoutAnalyzerHook");
  private static final Splitter ITEMS = Splitter.on(',').trimResults().omitEmptyStrings();

  private final Sites sites;
  private final Path hiveSite;

  /** What every Hive process loads, and what HiveServer2 does. */
  private final List<Path> client;

  private final List<Path> server;
  private final Map<SiteFile, List<String>> edits = new HashMap<>();

  Registration(Sites sites, Path confDir) {
    this.sites = sites;
    hiveSite = confDir.resolve("hive-site.xml");
    client = singletonList(hiveSite);
    server = asList(hiveSite, confDir.resolve("hiveserver2-site.xml"));
  }

  void addHooks() {
    for (List<Path> view : asList(client, server)) {
      HOOKS.forEach((list, hook) -> addHook(view, list, hook));
    }
  }

  void setAuditDir(String directory) {
    for (List<Path> view : asList(client, server)) {
      Optional<Property> present = sites.effective(view, AUDIT_DIR);
      if (!present.isPresent()) {
        Edits.add(sites.file(hiveSite), AUDIT_DIR, directory);
        record(sites.file(hiveSite), "set " + AUDIT_DIR + " to " + directory);
      } else if (!present.get().value().trim().equals(directory)) {
        Edits.replaceValue(present.get(), directory);
        record(
            present.get().file(),
            "change " + AUDIT_DIR + " from '" + present.get().value().trim() + "' to " + directory);
      }
    }
  }

  Optional<String> auditDir() {
    return sites
        .effective(server, AUDIT_DIR)
        .map(dir -> sites.expand(server, dir.value()).trim())
        .filter(dir -> !dir.isEmpty());
  }

  /** Hooks that were listed by hand go too: without the jar they would fail every statement. */
  void remove() {
    for (Optional<Property> next = nextToUndo(); next.isPresent(); next = nextToUndo()) {
      undo(next.get());
    }
    HOOKS.forEach(
        (list, hook) -> {
          if (names(client, list, hook) || names(server, list, hook)) {
            throw new Failure(list + " gets " + hook + " from a variable; remove it there first");
          }
        });
  }

  /** What was done to a file, in words. */
  List<String> editsOf(SiteFile file) {
    return edits.getOrDefault(file, emptyList());
  }

  private void addHook(List<Path> view, String name, String hook) {
    if (names(view, name, hook)) {
      return;
    }
    List<String> expected = new ArrayList<>(items(view, name));
    Property list = sites.effective(view, name).orElse(null);
    if (list == null) {
      Edits.add(sites.file(hiveSite), name, hook);
    } else if (ITEMS.splitToList(list.value()).isEmpty()) {
      Edits.replaceValue(list, hook);
    } else if (mayEndEmpty(view, list)) {
      Edits.prepend(list, hook);
    } else {
      Edits.append(list, hook);
    }
    SiteFile file = list == null ? sites.file(hiveSite) : list.file();
    List<String> result = new ArrayList<>(items(view, name));
    if (!result.remove(hook) || !result.equals(expected)) {
      throw new Failure(
          "cannot add to " + name + " as " + file.path() + " writes it; edit it by hand");
    }
    record(file, "add " + hook + " to " + name);
  }

  /** Hive bears an empty item only at the end of a list, so nothing may follow such a variable. */
  private boolean mayEndEmpty(List<Path> view, Property list) {
    List<String> items = ITEMS.splitToList(list.value());
    String last = sites.expand(view, items.get(items.size() - 1)).trim();
    return last.isEmpty() || last.endsWith("}") || last.endsWith(",");
  }

  private boolean names(List<Path> view, String list, String hook) {
    return items(view, list).contains(hook);
  }

  private List<String> items(List<Path> view, String list) {
    return ITEMS.splitToList(
        sites.expand(view, sites.effective(view, list).map(Property::value).orElse("")));
  }

  private Optional<Property> nextToUndo() {
    return sites.properties(server).stream().filter(Registration::needsUndoing).findFirst();
  }

  private static boolean needsUndoing(Property property) {
    return HOOKS.containsKey(property.name())
        ? property.isMarked()
            || ITEMS.splitToStream(property.value()).anyMatch(HOOKS::containsValue)
        : property.isMarked() && property.name().equals(AUDIT_DIR);
  }

  private void undo(Property property) {
    List<String> items = ITEMS.splitToList(property.value());
    Optional<String> hook = items.stream().filter(HOOKS::containsValue).findFirst();
    if (property.name().equals(AUDIT_DIR)) {
      Edits.revert(property);
      record(property.file(), "undo the setting of " + AUDIT_DIR);
      return;
    }
    if (property.isMarked() && HOOKS.values().containsAll(items)) {
      Edits.revert(property);
    } else if (!hook.isPresent()) {
      Edits.unmark(property);
    } else if (!Edits.remove(property, hook.get())) {
      throw new Failure(
          "cannot remove "
              + hook.get()
              + " as "
              + property.file().path()
              + " writes it; edit it by hand");
    }
    hook.ifPresent(name -> record(property.file(), "remove " + name + " from " + property.name()));
  }

  private void record(SiteFile file, String edit) {
    edits.computeIfAbsent(file, key -> new ArrayList<>()).add(edit);
  }
}
