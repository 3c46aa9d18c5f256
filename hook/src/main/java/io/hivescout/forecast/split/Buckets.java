package io.hivescout.forecast.split;

import io.hivescout.listing.DataFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads bucket numbers from file names as Hive does. */
final class Buckets {
  private static final Pattern NAME = Pattern.compile("(?:bucket_)?0*(\\d{1,9})(?:_\\d.*)?");

  private Buckets() {}

  /** Returns -1 for a name that Hive did not give. */
  static int of(DataFile file) {
    Matcher name = NAME.matcher(file.name());
    return name.matches() && file.name().indexOf('_') >= 0 ? Integer.parseInt(name.group(1)) : -1;
  }
}
