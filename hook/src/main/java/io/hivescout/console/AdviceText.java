package io.hivescout.console;

import static java.util.Collections.singletonList;
import static java.util.stream.Collectors.toList;

import io.hivescout.rules.Action;
import io.hivescout.rules.Finding;
import io.hivescout.text.Text;
import io.hivescout.tuning.Change;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Renders findings and changes. */
public final class AdviceText {
  private static final int MOST_FINDINGS = 3;

  private AdviceText() {}

  /** The first few findings, no rule twice. */
  public static List<Finding> worthPrinting(List<Finding> ranked) {
    Set<String> said = new HashSet<>();
    return ranked.stream()
        .filter(finding -> said.add(finding.onceKey().orElse(finding.rule())))
        .limit(MOST_FINDINGS)
        .collect(toList());
  }

  public static List<String> lines(Finding finding) {
    List<String> lines = new ArrayList<>(singletonList(headline(finding)));
    if (!finding.fix().isEmpty()) {
      lines.add("  " + fix(finding));
    }
    return lines;
  }

  /** A blocking finding in one line, for the statement's error. */
  public static String refusal(Finding finding) {
    return headline(finding) + (finding.fix().isEmpty() ? "" : " " + fix(finding));
  }

  public static String omitted(int findings) {
    return "Scout: " + Text.count(findings, "more finding") + " in the audit record";
  }

  public static String line(Change change, boolean dryRun) {
    return (dryRun ? "Scout would tune [" : "Scout tuned [")
        + change.lever().name().toLowerCase(Locale.ROOT)
        + "] "
        + (change.place().stage() + " " + change.place().name()).trim()
        + ": "
        + change.from()
        + " -> "
        + change.to()
        + " ("
        + change.why()
        + ")";
  }

  private static String headline(Finding finding) {
    return (finding.action() == Action.BLOCK ? "Scout blocks [" : "Scout warning [")
        + finding.rule()
        + "] "
        + (finding.stage().isEmpty() ? "" : finding.stage() + ": ")
        + finding.message();
  }

  private static String fix(Finding finding) {
    return "Fix: "
        + String.join(" ", finding.fix())
        + (finding.result().isEmpty() ? "" : "   -> " + finding.result());
  }
}
