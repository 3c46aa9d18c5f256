package io.hivescout.sandbox.protocol;

/** What can be made to go wrong for Scout, and for Scout alone. */
public enum Fault {
  /** Nothing, but the call is noted. */
  NONE,
  FAIL,
  DENY,
  /** Until the faults are healed. */
  HANG,
  /** Half a second for each call. */
  SLOW,
  VANISH,
  /** A file reads as rubbish. */
  CORRUPT,
  /** A write stops half-way. */
  FULL,
  EXCEPTION,
  LINKAGE_ERROR,
  STACK_OVERFLOW
}
