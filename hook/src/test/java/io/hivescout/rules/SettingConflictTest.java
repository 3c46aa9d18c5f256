package io.hivescout.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingConflictTest {
  @ParameterizedTest
  @CsvSource({
    "-Xmx600m, 600",
    "-server -Xmx2G -Dx=1, 2048",
    "-Xmx4g -Xmx1g, 1024",
    "-Xmx2048k, 2",
    "-Xmx1073741824, 1024",
    "-Xms4g, 0",
    "-Dother=-Xmx4g, 0"
  })
  void readsTheHeapAsJavaDoes(String options, long mebibytes) {
    assertThat(SettingConflict.heapMebibytes(options)).isEqualTo(mebibytes);
  }
}
