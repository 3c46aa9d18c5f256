package io.hivescout.audit.log;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.UUID;
import java.util.regex.Pattern;

/** Names in the audit directory: {@code date=YYYY-MM-DD/scout-USER-MILLIS-RANDOM.jsonl}. */
final class Layout {
  private static final Pattern FOLDER = Pattern.compile("date=\\d{4}-\\d{2}-\\d{2}");

  private final String prefix;
  private final Pattern ownFile;

  Layout(String user) {
    prefix = "scout-" + escape(user) + "-";
    ownFile = Pattern.compile(prefix + "\\d+-\\p{XDigit}{8}\\.jsonl");
  }

  /** Escaping rather than replacing keeps two users' names apart. */
  static String escape(String user) {
    StringBuilder name = new StringBuilder();
    for (int i = 0; i < user.length(); i++) {
      char c = user.charAt(i);
      boolean plain = c < 128 && Character.isLetterOrDigit(c);
      name.append(plain ? String.valueOf(c) : "_" + Integer.toHexString(c) + "_");
    }
    return name.toString();
  }

  /** Folder names sort by date. */
  static String folder(Instant time) {
    LocalDate date = time.atOffset(ZoneOffset.UTC).toLocalDate();
    return "date=" + date;
  }

  static boolean isFolder(String name) {
    return FOLDER.matcher(name).matches();
  }

  String newFile(Instant time) {
    return prefix
        + time.toEpochMilli()
        + '-'
        + UUID.randomUUID().toString().substring(0, 8)
        + ".jsonl";
  }

  /** Whether Scout wrote the file for this user, in this process or another. */
  boolean isOwnFile(String name) {
    return ownFile.matcher(name).matches();
  }
}
