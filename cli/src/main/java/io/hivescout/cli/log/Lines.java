package io.hivescout.cli.log;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.function.Consumer;

/** Cuts a stream at its line feeds without decoding it, in a buffer that no line can outgrow. */
final class Lines {
  static final int LONGEST = 4 << 20;

  private final byte[] buffer = new byte[LONGEST];
  private final Consumer<byte[]> onLine;
  private final Runnable onTooLong;

  Lines(Consumer<byte[]> onLine, Runnable onTooLong) {
    this.onLine = onLine;
    this.onTooLong = onTooLong;
  }

  void read(InputStream in) throws IOException {
    int filled = 0;
    boolean skipping = false;
    int count;
    while ((count = in.read(buffer, filled, Math.min(buffer.length - filled, 1 << 18))) >= 0) {
      int start = 0;
      int end = filled + count;
      for (int i = lineFeed(filled, end); i < end; i = lineFeed(start, end)) {
        if (!skipping) {
          emit(start, i);
        }
        skipping = false;
        start = i + 1;
      }
      filled = end - start;
      System.arraycopy(buffer, start, buffer, 0, filled);
      if (filled == buffer.length) {
        if (!skipping) {
          onTooLong.run();
        }
        skipping = true;
        filled = 0;
      }
    }
    if (!skipping) {
      emit(0, filled);
    }
  }

  private int lineFeed(int from, int end) {
    for (int i = from; i < end; i++) {
      if (buffer[i] == '\n') {
        return i;
      }
    }
    return end;
  }

  private void emit(int start, int end) {
    for (int i = start; i < end; i++) {
      if (buffer[i] != ' ' && buffer[i] != '\t' && buffer[i] != '\r') {
        onLine.accept(Arrays.copyOfRange(buffer, start, end));
        return;
      }
    }
  }
}
