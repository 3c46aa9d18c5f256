package io.hivescout.sql;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.hive.ql.parse.ASTNode;

/** The statement's main text, or one WITH clause, with the tallies that {@link Blocks} keeps. */
final class Block {
  final String name;
  final ASTNode body;
  final Set<Trait> traits = EnumSet.noneOf(Trait.class);

  /** The WITH clauses that it names, once for each time. */
  final List<Block> reads = new ArrayList<>();

  /** Those of {@link #reads} that are not inside a subquery expression. */
  final List<Block> readsInFrom = new ArrayList<>();

  int references;
  int referencesBeforeHive4;
  int computations;

  Block(String name, ASTNode body) {
    this.name = name;
    this.body = body;
  }
}
