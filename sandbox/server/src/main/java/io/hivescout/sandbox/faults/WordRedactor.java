package io.hivescout.sandbox.faults;

import org.apache.hadoop.hive.ql.hooks.Redactor;

/** Hides the word "classified", and fails on the word "unredactable". */
public final class WordRedactor extends Redactor {
  @Override
  public String redactQuery(String query) {
    if (query.contains("unredactable")) {
      throw new IllegalArgumentException("cannot redact");
    }
    return query.replace("classified", "xxx");
  }
}
