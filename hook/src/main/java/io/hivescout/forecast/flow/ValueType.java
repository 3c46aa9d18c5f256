package io.hivescout.forecast.flow;

import static java.util.Arrays.asList;

/** Hive's types, by how much room their values take. */
enum ValueType {
  BOOLEAN(4.5, 4),
  INTEGER(5, 6),
  FLOATING(8, 8),
  DECIMAL(7, 112),
  DATE(10, 56),
  TIMESTAMP(19, 40),
  STRING(16, 84),
  COMPLEX(40, 84);

  /** Bytes for each decimal digit. */
  private static final double DIGIT = Math.log(10) / Math.log(256);

  private final double typicalWidth;

  private final double objectOverhead;

  ValueType(double typicalWidth, double objectOverhead) {
    this.objectOverhead = objectOverhead;
    this.typicalWidth = typicalWidth;
  }

  static ValueType of(String type) {
    if (type.indexOf('<') >= 0) {
      return COMPLEX;
    }
    if (type.endsWith("int")) {
      return INTEGER;
    }
    if (type.equals("float") || type.equals("double")) {
      return FLOATING;
    }
    for (ValueType named : asList(BOOLEAN, DECIMAL, DATE, TIMESTAMP)) {
      if (type.regionMatches(true, 0, named.name(), 0, named.name().length())) {
        return named;
      }
    }
    return STRING;
  }

  /** Length as text, when nothing better is known. */
  double typicalWidth() {
    return typicalWidth;
  }

  /** What Hive's {@code JavaDataModel} charges for a value, besides a string's characters. */
  double objectOverhead() {
    return objectOverhead;
  }

  boolean variesFreely() {
    return this == STRING || this == COMPLEX;
  }

  /** Length in Hive's LazyBinary form, in which stages hand rows on. */
  double binaryWidth(double textWidth) {
    switch (this) {
      case BOOLEAN:
        return 1;
      case INTEGER:
        return textWidth <= 2 ? 1 : 1 + Math.ceil(textWidth * DIGIT - 0.2);
      case DECIMAL:
        return 2 + Math.ceil(textWidth * DIGIT);
      case DATE:
        return 3;
      case TIMESTAMP:
        return 6;
      case FLOATING:
        return 8;
      default:
        return textWidth + (this == COMPLEX ? 4 : 1);
    }
  }
}
