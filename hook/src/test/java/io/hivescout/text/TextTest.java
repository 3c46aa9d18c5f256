package io.hivescout.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class TextTest {
  @ParameterizedTest
  @CsvSource({
    "0, 0 B",
    "999, 999 B",
    "999.5, 1 KB",
    "1049, 1 KB",
    "1050, 1.1 KB",
    "9949, 9.9 KB",
    "9950, 10 KB",
    "999499, 999 KB",
    "999500, 1 MB",
    "256000000, 256 MB",
    "1.3e12, 1.3 TB",
    "5e21, 5000 EB"
  })
  void writesSizesInDecimalUnits(double bytes, String text) {
    assertThat(Text.bytes(bytes)).isEqualTo(text);
  }

  @Test
  void countsInTheSingularAndPlural() {
    assertThat(Text.count(0, "file")).isEqualTo("0 files");
    assertThat(Text.count(1, "file")).isEqualTo("1 file");
    assertThat(Text.count(2163, "file")).isEqualTo("2,163 files");
  }

  @Test
  void ignoresTheServersLocale() {
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.GERMANY);
    try {
      assertThat(Text.number(1_234_567) + " " + Text.bytes(1300)).isEqualTo("1,234,567 1.3 KB");
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void replacesWhatCouldBreakALineOrSteerATerminal() {
    assertThat(Text.printable("a\r\nb\033[2J\u2028größe")).isEqualTo("a??b?[2J?größe");
  }

  @Test
  void quotesOnlyTheStartOfALongValue() {
    assertThat(Text.quote("x".repeat(80))).isEqualTo("'" + "x".repeat(80) + "'");
    assertThat(Text.quote("x".repeat(81))).isEqualTo("'" + "x".repeat(80) + "...'");
  }
}
