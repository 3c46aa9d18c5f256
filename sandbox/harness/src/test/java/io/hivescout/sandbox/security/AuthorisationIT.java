package io.hivescout.sandbox.security;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hivescout.sandbox.Engine;
import io.hivescout.sandbox.Hook;
import io.hivescout.sandbox.Release;
import io.hivescout.sandbox.Result;
import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.TextData;
import io.hivescout.sandbox.protocol.Script;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** A HiveServer2 with SQL-standard authorisation, and a table that only its owner may read. */
final class AuthorisationIT {
  private static final String QUERY = "select g, count(*) from t group by g";

  @AutoClose private static Sandbox hive;

  @BeforeAll
  static void start() {
    assumeTrue(Release.selected().hasHiveServer2() && Engine.selected().contains(Engine.MR));
    hive =
        Sandbox.builder()
            .site("hive.security.authorization.enabled", "true")
            .site(
                "hive.security.authorization.manager",
                "org.apache.hadoop.hive.ql.security.authorization.plugin.sqlstd.SQLStdHiveAuthorizerFactory")
            .site(
                "hive.security.authenticator.manager",
                "org.apache.hadoop.hive.ql.security.SessionStateUserAuthenticator")
            // The pre hook's list is left open so that a session can try the analyzer hook alone.
            .site(
                "hive.security.authorization.sqlstd.confwhitelist.append",
                "scout\\..*|hive\\.exec\\.pre\\.hooks")
            .start();
    hive.run("create table t (" + TextData.COLUMNS + ") partitioned by (p int)");
    for (int p = 0; p < 3; p++) {
      hive.writeText("t/p=" + p + "/a", 5000);
      hive.run("alter table t add partition (p = " + p + ")");
    }
  }

  @Test
  void aRefusedUserHearsNothingFromScout() {
    assertThat(hive.run("explain " + QUERY).scoutLines().get(0)).contains("15 KB in 3 files");

    for (String preHooks : List.of(Hook.PRE.className(), "")) {
      List<Result> results =
          asStranger(
              "set hive.exec.pre.hooks=" + preHooks,
              "set scout.limit.partitions=1",
              "set scout.limit.bytes=1",
              "explain authorization " + QUERY,
              QUERY,
              "explain " + QUERY,
              "explain analyze " + QUERY);

      assertThat(results.subList(0, 4)).allMatch(result -> result.error().isEmpty());
      assertThat(results.subList(4, 7))
          .allSatisfy(
              result ->
                  assertThat(result.error().orElseThrow())
                      .contains("Permission denied")
                      .doesNotContain("Scout"));
      assertThat(results).allSatisfy(result -> assertThat(result.scoutLines()).isEmpty());
    }
  }

  @Test
  void theAllowListHoldsAHookListHoweverItIsSpelt() {
    List<Result> results =
        asStranger(
            "set hive.exec.post.hooks=",
            "set hiveconf:hive.exec.post.hooks=",
            "set hiveconf: hive.exec.post.hooks=",
            "set hiveconf: hive.exec.pre.hooks=",
            "reset -d hive.exec.post.hooks",
            "set hive.exec.post.hooks");

    assertThat(results.subList(0, 4)).allMatch(result -> result.error().isPresent());
    assertThat(results.get(5).rows())
        .containsExactly("hive.exec.post.hooks=" + Hook.POST.className());
  }

  private static List<Result> asStranger(String... statements) {
    return hive.runScripts(List.of(new Script("stranger", "", List.of(statements))), 1).get(0);
  }
}
