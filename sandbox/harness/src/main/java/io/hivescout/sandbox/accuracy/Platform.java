package io.hivescout.sandbox.accuracy;

import io.hivescout.sandbox.Engine;
import io.hivescout.sandbox.Release;
import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.SandboxBuilder;
import io.hivescout.sandbox.Storage;
import io.hivescout.sandbox.scenario.Scenario;
import io.hivescout.sandbox.scenario.Suite;
import java.util.List;
import java.util.function.Predicate;

/** One cell of the matrix. */
record Platform(Release release, Engine engine, Storage storage) {
  SandboxBuilder sandbox() {
    return Sandbox.builder().release(release).engine(engine).storage(storage);
  }

  List<Scenario> scenarios(Suite suite, Predicate<Scenario> chosen) {
    return suite.scenarios().stream()
        .filter(scenario -> scenario.appliesTo(release, engine))
        .filter(chosen)
        .toList();
  }

  @Override
  public String toString() {
    return release + " " + engine + " " + storage;
  }
}
