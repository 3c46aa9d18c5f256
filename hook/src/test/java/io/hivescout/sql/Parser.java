package io.hivescout.sql;

import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.ParseDriver;
import org.apache.hadoop.hive.ql.parse.ParseException;

/** Hive's real parser. */
final class Parser {
  private Parser() {}

  static ASTNode parse(String statement) {
    try {
      return new ParseDriver().parse(statement).getTree();
    } catch (ParseException e) {
      throw new IllegalArgumentException(statement, e);
    }
  }

  static Shape shape(String statement) {
    return Shape.of(parse(statement));
  }
}
