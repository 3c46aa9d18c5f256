package io.hivescout.cli.site;

import static java.util.Arrays.asList;
import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Lists;
import com.google.common.xml.XmlEscapers;
import io.hivescout.cli.Failure;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Changes that leave every other character of a file as it was. A property that is added, or whose
 * value is replaced, is followed by a processing instruction that says how to undo that.
 */
public final class Edits {
  private static final String ADDED = "added";
  private static final String REPLACED = "replaced ";
  private static final CharMatcher SEPARATOR = CharMatcher.anyOf(", \t\r\n");
  private static final Pattern LINE_BREAK = Pattern.compile("\r\n|\n|\r");

  private Edits() {}

  /** Adds a property at the end, laid out like the file's first. */
  public static void add(SiteFile file, String name, String value) {
    Matcher firstBreak = LINE_BREAK.matcher(file.text());
    String newline = firstBreak.find() ? firstBreak.group() : "\n";
    Span root = file.outline().rootEnd;
    if (root.of(file.text()).endsWith("/>")) {
      file.edit(
          new Span(root.end - 2, root.end)
              .replace(file.text(), ">" + newline + "</configuration>"));
    }
    String text = file.text();
    int end = file.outline().rootEnd.start;
    Optional<String> margin = indentBefore(text, end);
    String indent = margin.isPresent() ? indent(file) : "";
    String property =
        String.join(
            margin.isPresent() ? newline : "",
            indent + "<property>",
            indent + indent + "<name>" + name + "</name>",
            indent + indent + "<value>" + escape(value) + "</value>",
            indent + "</property>" + mark(ADDED),
            "");
    file.edit(Span.at(end - margin.orElse("").length()).replace(text, property));
  }

  public static void replaceValue(Property property, String value) {
    String text = textOf(property);
    String old = property.holder.of(text);
    String marked =
        property.isMarked()
            ? text
            : Span.at(property.whole.end)
                .replace(text, mark(REPLACED + old.replace("?>", "?&gt;")));
    String holder =
        property.valueIsAttribute
            ? " value=\"" + escape(value) + "\""
            : "<value>" + escape(value) + "</value>";
    property.file.edit(property.holder.replace(marked, holder));
  }

  /** Undoes {@link #add} or {@link #replaceValue}. */
  public static void revert(Property property) {
    String text = withoutMark(property);
    property.file.edit(
        property.note.startsWith(REPLACED)
            ? property.holder.replace(text, property.note.substring(REPLACED.length()))
            : property.whole.withItsLines(text).replace(text, ""));
  }

  /** Leaves the property to its file's owner. */
  public static void unmark(Property property) {
    property.file.edit(withoutMark(property));
  }

  /** Adds an item to a list that has some, ahead of any final comma, blank or comment. */
  public static void append(Property list, String item) {
    String text = textOf(list);
    for (Span run : Lists.reverse(list.runs)) {
      int length = SEPARATOR.trimTrailingFrom(run.of(text)).length();
      if (length > 0) {
        list.file.edit(Span.at(run.start + length).replace(text, "," + item));
        return;
      }
    }
  }

  public static void prepend(Property list, String item) {
    String text = textOf(list);
    list.file.edit(Span.at(list.runs.get(0).start).replace(text, item + ","));
  }

  /** Removes an item once, with one comma. Returns false if it is not written out in the list. */
  public static boolean remove(Property list, String item) {
    String text = textOf(list);
    String word = "(?<![\\w.$])" + Pattern.quote(item) + "(?![\\w.$])";
    for (String form : asList(",\\s*" + word, word + "\\s*,", word)) {
      for (Span run : list.runs) {
        Matcher match = Pattern.compile(form).matcher(text).region(run.start, run.end);
        if (match.find()) {
          list.file.edit(new Span(match.start(), match.end()).replace(text, ""));
          return true;
        }
      }
    }
    return false;
  }

  private static String textOf(Property property) {
    String text = property.file.text();
    if (property.fromEntity
        || property.runs.stream()
            .anyMatch(
                run ->
                    run.start < property.holder.start
                        || run.end < run.start
                        || run.end > property.holder.end)) {
      throw new Failure(
          property.file.path() + " takes " + property.name + " from an entity; edit it by hand");
    }
    return text;
  }

  private static String withoutMark(Property property) {
    String text = textOf(property);
    return requireNonNull(property.mark).withItsLines(text).replace(text, "");
  }

  private static String mark(String note) {
    return "<?" + Outline.MARK + " " + note + "?>";
  }

  private static String escape(String value) {
    return XmlEscapers.xmlAttributeEscaper().escape(value);
  }

  private static String indent(SiteFile file) {
    return file.outline().properties.stream()
        .filter(property -> !property.fromEntity)
        .findFirst()
        .flatMap(first -> indentBefore(file.text(), first.whole.start))
        .orElse("  ");
  }

  /** Empty unless only blanks precede the position on its line. */
  private static Optional<String> indentBefore(String text, int position) {
    String before = text.substring(0, position);
    String line = before.substring(CharMatcher.anyOf("\r\n").lastIndexIn(before) + 1);
    return line.trim().isEmpty() ? Optional.of(line) : Optional.empty();
  }
}
