package io.hivescout.cli.render;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import io.hivescout.cli.tally.Report;
import java.io.IOException;

/** For other programs. It is all ASCII, so it is as safe on a terminal as the text. */
public final class JsonReport {
  private JsonReport() {}

  public static String of(Report report) throws IOException {
    return JsonMapper.builder()
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .defaultPropertyInclusion(
                JsonInclude.Value.construct(
                    JsonInclude.Include.NON_NULL, JsonInclude.Include.NON_NULL))
            .build()
            .writerWithDefaultPrettyPrinter()
            .writeValueAsString(report)
            .replace("\u007F", "\\u007F")
        + "\n";
  }
}
