package io.hivescout.sandbox.demo;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class LocalPathsTest {
  private final LocalPaths paths = new LocalPaths(Path.of("/home/ann"));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          LOAD DATA LOCAL INPATH 'a b.csv'  | LOAD DATA LOCAL INPATH 'file:///home/ann/a b.csv'
          load data inpath "../a"           | load data local inpath "file:///home/a"
          load data inpath '/data/a'        | load data local inpath '/data/a'
          create table t location './t'     | create table t location 'file:///home/ann/t'
          insert overwrite directory'$out'  | insert overwrite directory 'file:///home/ann/$out'
          add jars lib/a.jar /opt/b.jar     | add jars file:///home/ann/lib/a.jar /opt/b.jar
          """)
  void resolves(String sql, String resolved) {
    assertThat(paths.resolveIn(sql)).isEqualTo(resolved);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "select \"location 'a'\", location `l`, 'b' from t where location = 'c'",
        "create table t location '${hivevar:root}/t'",
        "create table t location ''",
        "load data inpath 'hdfs:///a'"
      })
  void leavesAlone(String sql) {
    assertThat(paths.resolveIn(sql)).isEqualTo(sql);
  }
}
