package io.hivescout.sandbox.demo;

import java.util.List;

/**
 * One statement of a script.
 *
 * @param line where it starts, counted from 1
 * @param sql without comments or the final semicolon
 * @param remarks the line comments that lead up to it
 */
record Statement(int line, String sql, List<String> remarks) {}
