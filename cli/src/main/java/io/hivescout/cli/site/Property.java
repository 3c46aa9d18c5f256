package io.hivescout.cli.site;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One {@code <property>}: what it says, and where its parts are. Stale once its file is edited. */
public final class Property {
  final SiteFile file;
  String name = "";
  String value = "";
  boolean isFinal;
  Span whole = Span.at(0);

  /** The value's element or attribute, or where an element would go. */
  Span holder = Span.at(0);

  boolean valueIsAttribute;

  /** The value's runs of text, between any comments and CDATA marks. */
  final List<Span> runs = new ArrayList<>();

  /** The installer's note after it, and what that says. */
  @Nullable Span mark;

  String note = "";

  /** An entity's elements have no place in the file's own text. */
  boolean fromEntity;

  Property(SiteFile file) {
    this.file = file;
  }

  public SiteFile file() {
    return file;
  }

  public String name() {
    return name;
  }

  public String value() {
    return value;
  }

  /** Whether the installer added it or replaced its value. */
  public boolean isMarked() {
    return mark != null;
  }
}
