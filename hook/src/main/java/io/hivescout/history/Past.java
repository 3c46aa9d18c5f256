package io.hivescout.history;

import static java.util.Collections.singletonMap;
import static java.util.stream.Collectors.groupingBy;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The last few successful runs of one statement shape, oldest first, packed into one array. */
public final class Past {
  public static final Past NONE = new Past(new int[0]);

  private static final int VERSION = 1;
  private static final int RUNS_KEPT = 3;
  private static final int MOST_OBSERVATIONS_IN_A_RUN = 100;

  /** Each run is its time in two ints, its number of observations, and four ints for each. */
  private final int[] packed;

  private Past(int[] packed) {
    this.packed = packed;
  }

  static Past of(long millis, List<Observation> run) {
    return pack(singletonMap(millis, run));
  }

  /** The latest runs of both; a run that both hold counts once. */
  Past and(Past other) {
    NavigableMap<Long, List<Observation>> runs = runs();
    runs.putAll(other.runs());
    while (runs.size() > RUNS_KEPT) {
      runs.pollFirstEntry();
    }
    return pack(runs);
  }

  boolean isEmpty() {
    return packed.length == 0;
  }

  /** Roughly what it takes on the heap. */
  int bytes() {
    return 32 + Integer.BYTES * packed.length;
  }

  /** Every observation by key, oldest first. */
  Map<Integer, List<Observation>> byKey() {
    return runs().values().stream().flatMap(List::stream).collect(groupingBy(Observation::key));
  }

  String toJson() {
    JsonArray runs = new JsonArray();
    runs()
        .forEach(
            (millis, observations) -> {
              JsonArray seen = new JsonArray();
              for (Observation observation : observations) {
                JsonArray fields = new JsonArray();
                Stream.<Number>of(
                        observation.key(),
                        observation.value(),
                        observation.input(),
                        observation.tasks())
                    .forEach(fields::add);
                seen.add(fields);
              }
              JsonObject run = new JsonObject();
              run.addProperty("at", millis);
              run.add("seen", seen);
              runs.add(run);
            });
    JsonObject json = new JsonObject();
    json.addProperty("v", VERSION);
    json.add("runs", runs);
    return json.toString();
  }

  /** Throws {@link JsonParseException} for anything that {@link #toJson} did not write. */
  static Past fromJson(String text) {
    try {
      JsonObject json = JsonParser.parseString(text).getAsJsonObject();
      if (json.get("v").getAsInt() != VERSION) {
        throw new JsonParseException("format version " + json.get("v"));
      }
      NavigableMap<Long, List<Observation>> runs = new TreeMap<>();
      for (JsonElement run : json.getAsJsonArray("runs")) {
        List<Observation> observations = new ArrayList<>();
        for (JsonElement seen : run.getAsJsonObject().getAsJsonArray("seen")) {
          JsonArray fields = seen.getAsJsonArray();
          observations.add(
              Observation.of(
                  fields.get(0).getAsInt(),
                  fields.get(1).getAsFloat(),
                  fields.get(2).getAsFloat(),
                  fields.get(3).getAsFloat()));
        }
        runs.put(run.getAsJsonObject().get("at").getAsLong(), observations);
      }
      return pack(runs);
    } catch (RuntimeException e) {
      throw new JsonParseException(e);
    }
  }

  private static Past pack(Map<Long, List<Observation>> runs) {
    IntStream.Builder packed = IntStream.builder();
    runs.forEach(
        (millis, all) -> {
          List<Observation> kept = all.subList(0, Math.min(all.size(), MOST_OBSERVATIONS_IN_A_RUN));
          packed.add((int) (millis >>> Integer.SIZE)).add(millis.intValue()).add(kept.size());
          for (Observation observation : kept) {
            packed
                .add(observation.key())
                .add(Float.floatToIntBits(observation.value()))
                .add(Float.floatToIntBits(observation.input()))
                .add(Float.floatToIntBits(observation.tasks()));
          }
        });
    return new Past(packed.build().toArray());
  }

  private NavigableMap<Long, List<Observation>> runs() {
    NavigableMap<Long, List<Observation>> runs = new TreeMap<>();
    IntBuffer ints = IntBuffer.wrap(packed);
    while (ints.hasRemaining()) {
      long millis = ((long) ints.get() << Integer.SIZE) | Integer.toUnsignedLong(ints.get());
      List<Observation> run = new ArrayList<>();
      for (int left = ints.get(); left > 0; left--) {
        run.add(
            Observation.of(
                ints.get(),
                Float.intBitsToFloat(ints.get()),
                Float.intBitsToFloat(ints.get()),
                Float.intBitsToFloat(ints.get())));
      }
      runs.put(millis, run);
    }
    return runs;
  }
}
