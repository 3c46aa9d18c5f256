package io.hivescout.sandbox.server;

import io.hivescout.sandbox.protocol.Reply;

/** A way of giving Hive statements, one session at a time. */
interface FrontEnd {
  /** Closes the current session, if any, and opens another. */
  void openSession() throws Exception;

  void closeSession() throws Exception;

  /** Cancels the running statement from another thread. */
  void cancel() throws Exception;

  /** Puts the statement's rows, console lines and error in the reply. */
  void run(String sql, Reply reply) throws Exception;
}
