package io.hivescout.rules;

import static java.util.Collections.singletonList;

import com.google.auto.value.AutoValue;
import io.hivescout.plan.Aggregate;
import io.hivescout.plan.Expr;
import io.hivescout.plan.Join;
import io.hivescout.plan.Op;
import io.hivescout.plan.Passage;
import io.hivescout.plan.Project;
import io.hivescout.plan.Scan;
import io.hivescout.plan.Shuffle;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The table column that a value is a plain copy of. */
@AutoValue
abstract class Origin {
  abstract Scan scan();

  abstract String column();

  /** Whether no join or aggregate lies between, so that its values keep their proportions. */
  abstract boolean isDirect();

  /** Traces an expression over the rows that leave an operator. */
  static Optional<Origin> of(Op op, Expr value) {
    return trace(op, value, true);
  }

  /** The scans of tables whose rows reach an operator. */
  static Stream<Scan> scansBefore(Op op) {
    List<Op> found = new ArrayList<>(singletonList(op));
    Set<Op> seen = new HashSet<>(found);
    for (int i = 0; i < found.size(); i++) {
      found.get(i).inputs().stream().filter(seen::add).forEach(found::add);
    }
    return found.stream()
        .filter(Scan.class::isInstance)
        .map(Scan.class::cast)
        .filter(scan -> scan.table().isPresent());
  }

  final String name() {
    return scan().table().map(table -> table.name() + ".").orElse("") + column();
  }

  private static Optional<Origin> trace(Op op, @Nullable Expr value, boolean direct) {
    if (value == null || value.kind() != Expr.Kind.COLUMN) {
      return Optional.empty();
    }
    if (op instanceof Scan) {
      return ((Scan) op)
          .table()
          .map(table -> new AutoValue_Origin((Scan) op, value.name(), direct));
    }
    if (op instanceof Join) {
      List<Join.Side> sides = ((Join) op).sides();
      return Streams.present(
              IntStream.range(0, sides.size()).boxed(),
              i -> trace(op.inputs().get(i), sides.get(i).outputs().get(value.name()), false))
          .findFirst();
    }
    if (op.inputs().size() != 1) {
      return Optional.empty();
    }
    Op input = op.inputs().get(0);
    if (op instanceof Aggregate) {
      return trace(input, ((Aggregate) op).keys().get(value.name()), false);
    }
    if (op instanceof Project) {
      return trace(input, ((Project) op).outputs().get(value.name()), direct);
    }
    if (op instanceof Shuffle) {
      return trace(input, ((Shuffle) op).outputs().get(value.name()), direct);
    }
    return op instanceof Passage && ((Passage) op).kind() != Passage.Kind.FORWARD
        ? Optional.empty()
        : trace(input, value, direct);
  }
}
