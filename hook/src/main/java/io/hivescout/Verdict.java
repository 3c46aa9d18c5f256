package io.hivescout;

import static java.util.Collections.emptyList;

import io.hivescout.audit.OutcomeRecord;
import io.hivescout.audit.Subject;
import io.hivescout.console.AdviceText;
import io.hivescout.rules.Action;
import io.hivescout.rules.Finding;
import io.hivescout.text.Text;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.hive.conf.HiveConf;

/** What the rules found, and whether that stops the statement. A plain EXPLAIN is never stopped. */
final class Verdict {
  private final Subject subject;
  private final List<Finding> findings;
  private final Optional<Finding> blocker;

  Verdict(Subject subject, List<Finding> findings) {
    this.subject = subject;
    this.findings = findings;
    this.blocker =
        findings.stream()
            .filter(finding -> finding.action() == Action.BLOCK && !subject.explain())
            .findFirst();
  }

  List<Finding> findings() {
    return findings;
  }

  Optional<Finding> blocker() {
    return blocker;
  }

  boolean letsJobsStart() {
    return !subject.explain() && !blocker.isPresent();
  }

  /** Reports, and then throws {@link StatementBlocked} if a finding blocks, even if that failed. */
  void deliver(Boundary.Work report, Statement statement, HiveConf conf, long start) {
    Boundary.guard(
        report,
        failure -> {
          if (blocker.isPresent() || Skipped.tell(statement, conf, failure)) {
            Skipped.record(statement, subject, conf, failure, start);
          }
        });
    if (blocker.isPresent()) {
      statement.end();
      Counter.BLOCKED.add(1);
      Boundary.guard(
          () ->
              Audit.get()
                  .write(
                      OutcomeRecord.line(
                          subject, OutcomeRecord.Status.BLOCKED, 0, emptyList(), 0)));
      throw new StatementBlocked(Text.printable(AdviceText.refusal(blocker.get())));
    }
  }
}
