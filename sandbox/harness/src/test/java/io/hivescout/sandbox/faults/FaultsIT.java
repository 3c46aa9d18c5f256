package io.hivescout.sandbox.faults;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hivescout.sandbox.Engine;
import io.hivescout.sandbox.Sandbox;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;

/** Whatever fails around Scout, the statement's rows are the same and the user gets one line. */
final class FaultsIT {
  @AutoClose private static Sandbox hive;

  @BeforeAll
  static void start() {
    assumeTrue(Engine.selected().contains(Engine.MR), "faults take the same route on both engines");
    hive = FaultyHive.withMetrics(Sandbox.builder()).faulty().start();
    FaultyHive.createTable(hive, "t", 4);
  }

  @AfterEach
  void heal() {
    hive.healFaults();
    hive.resetSettings();
  }

  @Nested
  class Stores extends StoreCases {
    Stores() {
      super(hive);
    }
  }

  @Nested
  class AuditDirectory extends AuditDirectoryCases {
    AuditDirectory() {
      super(hive);
    }
  }

  @Nested
  class Metrics extends MetricsCases {
    Metrics() {
      super(hive);
    }
  }
}
