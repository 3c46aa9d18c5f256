package io.hivescout.sandbox.rules;

import io.hivescout.sandbox.Engine;
import io.hivescout.sandbox.Sandbox;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Every rule on real Hive. The cases share one Hive, since starting it is most of their cost. */
@ParameterizedClass
@MethodSource("io.hivescout.sandbox.Engine#selected")
class RulesIT {
  private static Bench bench;

  @Parameter Engine engine;

  @BeforeParameterizedClassInvocation
  static void start(Engine engine) {
    bench = new Bench(Sandbox.builder().engine(engine));
  }

  @AfterParameterizedClassInvocation
  static void stop() {
    bench.close();
  }

  @Nested
  class Mappers extends MapperCases {
    Mappers() {
      super(bench);
    }
  }

  @Nested
  class Reducers extends ReducerCases {
    Reducers() {
      super(bench);
    }
  }

  @Nested
  class Queries extends QueryCases {
    Queries() {
      super(bench);
    }
  }

  @Nested
  class Outputs extends OutputCases {
    Outputs() {
      super(bench);
    }
  }

  @Nested
  class Settings extends SettingCases {
    Settings() {
      super(bench);
    }
  }

  @Nested
  class GuardRails extends GuardRailCases {
    GuardRails() {
      super(bench);
    }
  }
}
