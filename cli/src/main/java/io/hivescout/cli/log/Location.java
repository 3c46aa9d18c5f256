package io.hivescout.cli.log;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** A file or a folder, on local disk or on one of Hadoop's file systems. */
interface Location {
  String name();

  boolean isFolder();

  long size() throws IOException;

  List<Location> children() throws IOException;

  InputStream open() throws IOException;
}
