package io.hivescout.cli.site;

import static java.util.stream.Collectors.toList;

import io.hivescout.cli.Failure;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Site files and all that they include. A file that is reached twice is held once. */
public final class Sites {
  private static final Pattern VARIABLE = Pattern.compile("\\$\\{([^}$\\s]+)}");
  private static final int DEEPEST = 20;

  private final Map<Path, SiteFile> files = new LinkedHashMap<>();
  private final Set<Path> missingIncludes = new LinkedHashSet<>();

  public SiteFile file(Path path) {
    return files.computeIfAbsent(real(path), SiteFile::read);
  }

  public List<SiteFile> changed() {
    return files.values().stream().filter(SiteFile::isChanged).collect(toList());
  }

  /** Those without a fallback. */
  public Set<Path> missingIncludes() {
    return missingIncludes;
  }

  /** All properties, in the order in which Hadoop loads them. */
  public List<Property> properties(List<Path> sites) {
    List<Property> found = new ArrayList<>();
    for (Path site : sites) {
      String root = file(site).outline().rootName;
      if (!root.equals("configuration")) {
        throw new Failure(site + " starts with <" + root + ">, not <configuration>");
      }
      collect(site, found, 0);
    }
    return found;
  }

  /** The definition that counts: the first that is final, else the last that is not empty. */
  public Optional<Property> effective(List<Path> sites, String name) {
    Property winner = null;
    for (Property property : properties(sites)) {
      if (property.name.equals(name)) {
        if (winner == null || winner.value.isEmpty() || !property.value.isEmpty()) {
          winner = property;
        }
        if (property.isFinal) {
          break;
        }
      }
    }
    return Optional.ofNullable(winner);
  }

  /** Fills in each {@code ${key}} that the files define. */
  public String expand(List<Path> sites, String value) {
    String expanded = value;
    Matcher variable = VARIABLE.matcher(expanded);
    for (int i = 0; i < DEEPEST && variable.find(); i++) {
      Optional<Property> definition = effective(sites, variable.group(1));
      if (definition.isPresent() && !definition.get().value.isEmpty()) {
        expanded = expanded.replace(variable.group(), definition.get().value);
        variable = VARIABLE.matcher(expanded);
      }
    }
    return expanded;
  }

  private void collect(Path path, List<Property> found, int depth) {
    if (depth > DEEPEST) {
      throw new Failure(path + " includes itself");
    }
    Outline outline = file(path).outline();
    int next = 0;
    for (Outline.Include include : outline.includes) {
      if (include.propertiesBefore < next) {
        continue;
      }
      found.addAll(outline.properties.subList(next, include.propertiesBefore));
      next = include.propertiesBefore;
      Path target = resolve(path, include.href);
      if (!Files.notExists(target)) {
        collect(target, found, depth + 1);
        next += include.fallbackProperties;
      } else if (!include.optional) {
        missingIncludes.add(target);
      }
    }
    found.addAll(outline.properties.subList(next, outline.properties.size()));
  }

  private static Path resolve(Path including, String href) {
    if (Outline.isRemote(href)) {
      throw new Failure(
          including
              + " includes "
              + href
              + ", which is not a local file and may set the hook lists; edit them by hand");
    }
    try {
      return href.startsWith("file:")
          ? Paths.get(URI.create(href.replace(" ", "%20")))
          : including.resolveSibling(href);
    } catch (IllegalArgumentException failure) {
      throw new Failure(including + " includes " + href, failure);
    }
  }

  /** Editing a link's target keeps the link. */
  private static Path real(Path path) {
    try {
      return Files.exists(path, LinkOption.NOFOLLOW_LINKS) ? path.toRealPath() : path;
    } catch (IOException failure) {
      throw new Failure("cannot follow the link " + path, failure);
    }
  }
}
