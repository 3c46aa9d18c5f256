package io.hivescout.forecast.flow;

import static java.util.Arrays.asList;

/** Hive's types, by how much room their values take. */
enum ValueType {
  BOOLEAN(4.5),
  INTEGER(5),
  FLOATING(8),
  DECIMAL(7),
  DATE(10),
  TIMESTAMP(19),
  STRING(16),
  COMPLEX(40);

  /** Bytes for each decimal digit. */
  private static final double DIGIT = Math.log(10) / Math.log(256);

  private final double typicalWidth;

  ValueType(double typicalWidth) {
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
