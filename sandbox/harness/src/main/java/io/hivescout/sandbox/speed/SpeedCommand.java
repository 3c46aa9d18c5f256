package io.hivescout.sandbox.speed;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code ./matrix.sh speed}. */
@Command(
    name = "matrix.sh speed",
    description = "Times Scout's hooks as Hive 4.1.0 calls them, and prints Markdown tables.",
    mixinStandardHelpOptions = true)
public final class SpeedCommand implements Callable<Integer> {
  enum Part {
    SMALL,
    LISTINGS,
    HUGE
  }

  @Parameters(paramLabel = "small|listings|huge", description = "Default: all three.")
  private List<Part> parts = List.of(Part.values());

  public static void main(String[] arguments) {
    System.exit(
        new CommandLine(new SpeedCommand())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .execute(arguments));
  }

  @Override
  public Integer call() throws IOException {
    for (Part part : parts) {
      switch (part) {
        case SMALL -> SmallStatements.measure();
        case LISTINGS -> Listings.measure();
        case HUGE -> HugeStatements.measure();
      }
      System.out.println();
    }
    return 0;
  }
}
