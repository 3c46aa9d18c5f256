package io.hivescout.sandbox.scenario;

import java.util.Locale;

/** The four databases that each hold all of TPC-H's tables. */
enum TpchVariant {
  TEXT,
  TEXT_ANALYSED,
  ORC,
  ORC_ANALYSED;

  boolean isOrc() {
    return this == ORC || this == ORC_ANALYSED;
  }

  boolean isAnalysed() {
    return this == TEXT_ANALYSED || this == ORC_ANALYSED;
  }

  String database() {
    return "tpch_" + name().toLowerCase(Locale.ROOT);
  }

  String fullName(String table) {
    return database() + "." + table;
  }
}
