package io.hivescout.rules;

import io.hivescout.forecast.Count;
import io.hivescout.text.Text;
import java.util.Optional;
import java.util.stream.Stream;

/** Small files that each get a mapper, or are so many that opening them is most of the work. */
final class SmallInputFiles implements Rule {
  /** Opening this many files takes about as long as starting a task. */
  private static final int FILES_PER_TASK = 1000;

  @Override
  public String id() {
    return "small-input-files";
  }

  @Override
  public String threshold() {
    return "10";
  }

  @Override
  public Stream<Finding> check(Inspection inspection) {
    return Streams.present(MapLoad.all(inspection), load -> judge(inspection, load));
  }

  private static Optional<Finding> judge(Inspection inspection, MapLoad load) {
    Count tasks = load.tasks();
    if (load.isWasteful(tasks.value()) && load.followsFiles()) {
      return Optional.of(
          load.finding(load.isWasteful(tasks.low()))
              .message(
                  files(load)
                      + ", which are not combined: "
                      + Names.tasks(inspection.forecast(), load.vertex())
                      + " where "
                      + Text.number(load.needed())
                      + " would do.")
              .advice(
                  load.fewerMappers()
                      .orElseGet(
                          () ->
                              Advice.inPlaceOf(
                                  Fix.Reach.SPLITS, inspection.plan(), compaction(load))))
              .cost((double) (tasks.value() - load.needed()))
              .build());
    }
    double opening = (double) load.files() / FILES_PER_TASK;
    if (opening > inspection.threshold() && load.isWasteful(load.files())) {
      return Optional.of(
          load.finding(!load.splitting().isOfSample())
              .message(files(load) + ", and every one is listed and opened.")
              .advice(Advice.inWords(compaction(load)))
              .cost(opening)
              .build());
    }
    return Optional.empty();
  }

  private static String files(MapLoad load) {
    return Names.tables(load.vertex())
        + " is read from "
        + Text.count(load.files(), "file")
        + " of about "
        + Text.bytes(load.bytes().value() / (double) load.files());
  }

  private static String compaction(MapLoad load) {
    return load.vertex().inputs().stream().anyMatch(input -> input.layout().snapshot().isPresent())
        ? "Compact the table with ALTER TABLE ... COMPACT 'major'."
        : "Rewrite the table into fewer files, with INSERT OVERWRITE or, for ORC, ALTER TABLE ..."
            + " CONCATENATE.";
  }
}
