package io.hivescout.settings;

import static org.assertj.core.api.Assertions.assertThat;

import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class HiveSettingsTest {
  private final Configuration conf = new Configuration(false);
  private final HiveSettings settings = FixedValues.settings(conf::get);

  @ParameterizedTest
  @ValueSource(strings = {"0", "-1", " 134217728 ", "128m", "1G"})
  void readsASizeAsHadoopDoes(String typed) {
    conf.set("dfs.blocksize", typed);

    assertThat(settings.number(HiveKey.BLOCK_SIZE))
        .isEqualTo(conf.getLongBytes("dfs.blocksize", 7));
  }

  @ParameterizedTest
  @ValueSource(strings = {"true", " FALSE ", "yes", ""})
  void readsAFlagAsHadoopDoes(String typed) {
    conf.set("hive.merge.mapfiles", typed);
    conf.set("hive.merge.tezfiles", typed);

    assertThat(settings.flag(HiveKey.MERGE_MAP_FILES))
        .isEqualTo(conf.getBoolean("hive.merge.mapfiles", true));
    assertThat(settings.flag(HiveKey.MERGE_TEZ_FILES))
        .isEqualTo(conf.getBoolean("hive.merge.tezfiles", false));
  }

  @Test
  void namesASettingThatIsNoNumber() {
    conf.set("mapreduce.job.maps", "2*2");

    assertThat(settings.number(HiveKey.MAPS)).isEqualTo(2);
    assertThat(settings.complaints()).containsExactly("mapreduce.job.maps='2*2' is not a number");
  }

  @Test
  void aSupposedValueLeavesTheRealOneAlone() {
    HiveSettings supposed = settings.with(HiveKey.MAX_REDUCERS, "0x10");

    assertThat(supposed.number(HiveKey.MAX_REDUCERS)).isEqualTo(16);
    assertThat(supposed.isSupposed(HiveKey.MAX_REDUCERS)).isTrue();
    assertThat(settings.number(HiveKey.MAX_REDUCERS)).isEqualTo(1009);
  }
}
