package io.hivescout.sandbox.scenario;

import io.hivescout.sandbox.Sandbox;
import java.util.List;

/** A table that scenarios share, and the way to build it. */
interface Table {
  /** As in {@code src.logs}. */
  String fullName();

  /** The full names of the tables that it is filled from. */
  List<String> sources();

  /** Creates and fills the table, at its usual size times the factor if it can be resized. */
  void build(Sandbox hive, double sizeFactor);

  /** Whether a later pass builds it anew. */
  boolean isResizable();

  /** A table's folder below the warehouse. */
  static String folder(String fullName) {
    return fullName.replace(".", ".db/");
  }
}
