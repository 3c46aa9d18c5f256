package io.hivescout.cli.render;

import io.hivescout.cli.Words;
import org.jspecify.annotations.Nullable;

/** A table's cell. Its text is printable. */
final class Cell {
  final String text;

  /** What a number sorts by. */
  final @Nullable Double value;

  private Cell(String text, @Nullable Double value) {
    this.text = Words.printable(text);
    this.value = value;
  }

  static Cell text(String text) {
    return new Cell(text, null);
  }

  static Cell number(String text, double value) {
    return new Cell(text, value);
  }

  static Cell count(@Nullable Long count) {
    return count == null ? none() : number(Words.number(count), (double) count);
  }

  static Cell millis(@Nullable Number millis) {
    return millis == null
        ? none()
        : number(Words.millis(millis.doubleValue()), millis.doubleValue());
  }

  static Cell share(long part, long whole) {
    return whole == 0 ? none() : number(Words.percent(part, whole), (double) part / (double) whole);
  }

  static Cell meanSize(long bytes, long files) {
    double mean = (double) bytes / (double) files;
    return files == 0 || bytes == 0 ? none() : number(Words.bytes(mean), mean);
  }

  static Cell none() {
    return number("-", -1);
  }
}
