package io.hivescout.sandbox.protocol;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The answer to one request, filled in while it is served. */
public final class Reply {
  public @Nullable String error;
  public @Nullable String queryId;
  public final List<String> rows = new ArrayList<>();
  public final List<String> console = new ArrayList<>();
  public final List<LaunchedStage> stages = new ArrayList<>();

  /** The execution hooks in force for the statement, by setting. */
  public final Map<String, String> hooks = new TreeMap<>();

  /** Sizes by relative path. */
  public final Map<String, Long> files = new TreeMap<>();

  /** For each script, the replies to its statements. */
  public final List<List<Reply>> sessions = new ArrayList<>();

  public @Nullable Census census;
}
