package io.hivescout.hive;

import static java.util.Arrays.asList;
import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;

import io.hivescout.plan.Expr;
import io.hivescout.plan.Filter;
import io.hivescout.plan.Join;
import io.hivescout.plan.Op;
import io.hivescout.plan.Place;
import io.hivescout.plan.Shuffle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.ql.exec.Operator;
import org.apache.hadoop.hive.ql.plan.CommonMergeJoinDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeDesc;
import org.apache.hadoop.hive.ql.plan.JoinDesc;
import org.apache.hadoop.hive.ql.plan.MapJoinDesc;
import org.apache.hadoop.hive.ql.plan.OperatorDesc;
import org.apache.hadoop.hive.ql.plan.SMBJoinDesc;

/** Reads a join of any algorithm. */
final class JoinReader {
  /** By the codes in {@code JoinDesc}; a unique join counts as a full one. */
  private static final List<Join.Type> TYPES =
      asList(
          Join.Type.INNER,
          Join.Type.LEFT,
          Join.Type.RIGHT,
          Join.Type.FULL,
          Join.Type.FULL,
          Join.Type.SEMI,
          Join.Type.ANTI);

  private final OperatorReader operators;
  private final Place place;
  private final Feeds feeds;

  JoinReader(OperatorReader operators, Place place, Feeds feeds) {
    this.operators = operators;
    this.place = place;
    this.feeds = feeds;
  }

  Op read(Operator<?> operator, boolean isReducer) {
    JoinDesc desc = (JoinDesc) operator.getConf();
    List<Op> inputs = new ArrayList<>();
    List<Join.Side> sides = new ArrayList<>();
    int outputs = 0;
    for (int position = 0; position <= desc.getConds().length; position++) {
      List<Op> sources = sources(operator, desc, position, isReducer);
      List<Expr> values = Expressions.of(desc.getExprs().get((byte) position));
      inputs.add(operators.union(sources));
      sides.add(
          Join.Side.of(
              type(desc, position),
              keys(desc, position, sources, isReducer),
              Expressions.named(values, desc.getOutputColumnNames(), outputs, "")));
      outputs += values.size();
    }
    Op join = Join.of(place, inputs, sides, method(desc, isReducer));
    boolean inner = sides.stream().allMatch(side -> side.type() == Join.Type.INNER);
    List<Expr> conditions = new ArrayList<>(Expressions.of(desc.getResidualFilterExprs()));
    Compat.<Byte, List<ExprNodeDesc>>map(desc, "getFilters").values().stream()
        .flatMap(filters -> Expressions.of(filters).stream())
        .filter(filter -> !filter.repeatable())
        .forEach(conditions::add);
    for (Expr condition : conditions) {
      // An outer join's conditions drop no row, but one that is random must be seen.
      if (inner || !condition.repeatable()) {
        join = Filter.of(place, singletonList(operators.add(join)), condition, false);
      }
    }
    return join;
  }

  private List<Op> sources(Operator<?> operator, JoinDesc desc, int position, boolean isReducer) {
    List<Op> side =
        desc instanceof MapJoinDesc ? feeds.sideInput((MapJoinDesc) desc, position) : emptyList();
    if (!side.isEmpty()) {
      return side;
    }
    if (isReducer) {
      return feeds.shuffles().getOrDefault(position, emptyList());
    }
    List<Operator<? extends OperatorDesc>> parents = Compat.orNone(operator.getParentOperators());
    if (parents.size() == 1 && desc instanceof MapJoinDesc) {
      return position == ((MapJoinDesc) desc).getPosBigTable()
          ? singletonList(operators.op(parents.get(0)))
          : emptyList();
    }
    return position < parents.size()
        ? singletonList(operators.op(parents.get(position)))
        : emptyList();
  }

  private static List<Expr> keys(JoinDesc desc, int position, List<Op> sources, boolean isReducer) {
    if (!sources.isEmpty()
        && sources.get(0) instanceof Shuffle
        && (isReducer || !(desc instanceof MapJoinDesc))) {
      return ((Shuffle) sources.get(0)).keys();
    }
    Map<Byte, List<ExprNodeDesc>> keys =
        desc instanceof MapJoinDesc ? ((MapJoinDesc) desc).getKeys() : null;
    // An input that the plan does not show is not thereby joined without a key.
    return keys == null
        ? singletonList(Expr.column("key", "string"))
        : Expressions.of(keys.get((byte) position));
  }

  private static Join.Type type(JoinDesc desc, int position) {
    return Arrays.stream(desc.getConds())
        .filter(condition -> condition.getRight() == position)
        .map(condition -> TYPES.get(condition.getType()))
        .findFirst()
        .orElse(Join.Type.INNER);
  }

  private static Join.Method method(JoinDesc desc, boolean isReducer) {
    if (!(desc instanceof MapJoinDesc) || (isReducer && desc instanceof CommonMergeJoinDesc)) {
      return Join.Method.SHUFFLE;
    }
    boolean byBucket =
        desc instanceof CommonMergeJoinDesc
            || desc instanceof SMBJoinDesc
            || ((MapJoinDesc) desc).isBucketMapJoin();
    return byBucket || isReducer ? Join.Method.BUCKET : Join.Method.HASH;
  }
}
