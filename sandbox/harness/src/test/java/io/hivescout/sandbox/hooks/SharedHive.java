package io.hivescout.sandbox.hooks;

import io.hivescout.sandbox.Engine;
import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.SandboxBuilder;
import io.hivescout.sandbox.TextData;

/** Starts the Hive that a test class shares. */
final class SharedHive {
  /** One mapper and one reducer on either engine. */
  static final String QUERY = "select g, count(*) from t where dt = 'day-one' group by g";

  private SharedHive() {}

  static Sandbox start(SandboxBuilder options) {
    Sandbox hive =
        options
            .engine(Engine.selected().get(0))
            // On a busy machine the default runs out, and what Scout says would depend on that.
            .site("scout.budget", "1m")
            .start();
    hive.run("create table t (" + TextData.COLUMNS + ") partitioned by (dt string)");
    hive.writeText("t/dt=day-one/a", 5000);
    hive.run("alter table t add partition (dt = 'day-one')");
    return hive;
  }
}
