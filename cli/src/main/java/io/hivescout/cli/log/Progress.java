package io.hivescout.cli.log;

import com.google.common.base.Strings;
import com.google.common.io.CharStreams;
import io.hivescout.cli.Words;
import java.io.PrintWriter;
import java.time.Duration;

/** One line on a terminal that says how far reading has come. */
public final class Progress {
  private static final Duration PAUSE = Duration.ofMillis(200);

  private final PrintWriter terminal;
  private long lastShown = System.nanoTime() - PAUSE.toNanos();
  private int width;

  public Progress(PrintWriter terminal) {
    this.terminal = terminal;
  }

  public static Progress silent() {
    return new Progress(new PrintWriter(CharStreams.nullWriter()));
  }

  void show(long bytes, long totalBytes, long lines) {
    if (System.nanoTime() - lastShown >= PAUSE.toNanos()) {
      lastShown = System.nanoTime();
      String share = totalBytes == 0 ? "" : Math.min(100, 100 * bytes / totalBytes) + "%, ";
      write("Reading: " + share + Words.count(lines, "line"));
    }
  }

  void clear() {
    if (width > 0) {
      write("");
    }
  }

  private void write(String text) {
    terminal.print("\r" + Strings.padEnd(text, width, ' ') + "\r");
    terminal.flush();
    width = text.length();
  }
}
