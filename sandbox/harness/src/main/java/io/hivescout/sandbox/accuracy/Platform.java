package io.hivescout.sandbox.accuracy;

import io.hivescout.sandbox.Engine;
import io.hivescout.sandbox.Release;
import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.Storage;

/** One cell of the matrix. */
record Platform(Release release, Engine engine, Storage storage) {
  Sandbox.Builder sandbox() {
    return Sandbox.builder().release(release).engine(engine).storage(storage);
  }

  @Override
  public String toString() {
    return release + " " + engine + " " + storage;
  }
}
