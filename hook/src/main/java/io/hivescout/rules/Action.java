package io.hivescout.rules;

/** What an administrator or a session wants done about a rule's findings. */
public enum Action {
  OFF,
  WARN,
  BLOCK
}
