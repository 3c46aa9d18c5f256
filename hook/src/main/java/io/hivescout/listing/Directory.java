package io.hivescout.listing;

import static java.util.Collections.emptyList;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.List;

/** A directory's contents, in the order in which its file system lists them. */
public final class Directory {
  public static final Directory EMPTY = new Directory("", emptyList(), emptyList(), emptyList());

  private final String name;
  private final List<DataFile> files;
  private final List<Directory> children;
  private final List<Integer> filesBeforeChild;
  private final long bytes;

  /**
   * Describes a directory, hidden entries included.
   *
   * @param filesBeforeChild for each child, how many of the files are listed before it
   */
  public Directory(
      String name, List<DataFile> files, List<Directory> children, List<Integer> filesBeforeChild) {
    this.name = name;
    this.files = files;
    this.children = children;
    this.filesBeforeChild = filesBeforeChild;
    long total = 0;
    for (DataFile file : files) {
      total += file.length();
    }
    for (Directory child : children) {
      total += child.bytes;
    }
    this.bytes = total;
  }

  public static Directory of(List<DataFile> files) {
    return new Directory("", files, emptyList(), emptyList());
  }

  public String name() {
    return name;
  }

  /** All bytes beneath it, hidden or not, as Hive counts them for reducers. */
  public long bytes() {
    return bytes;
  }

  /** All files beneath it, hidden or not. */
  public long fileCount() {
    long count = files.size();
    for (Directory child : children) {
      count += child.fileCount();
    }
    return count;
  }

  public boolean isEmpty() {
    return files.isEmpty() && children.isEmpty();
  }

  /** Whether it directly holds a file of that name, hidden or not. */
  public boolean holds(String fileName) {
    return files.stream().anyMatch(file -> file.name().equals(fileName));
  }

  /** The subdirectories that are not hidden. */
  public List<Directory> visibleChildren() {
    return children.isEmpty()
        ? children
        : children.stream().filter(child -> isVisible(child.name)).collect(toList());
  }

  /** The files that a job would read. */
  public List<DataFile> visibleFiles(boolean recursive) {
    List<DataFile> found = new ArrayList<>(files.size());
    int next = 0;
    for (int i = 0; recursive && i < children.size(); i++) {
      addVisible(files.subList(next, filesBeforeChild.get(i)), found);
      next = filesBeforeChild.get(i);
      if (isVisible(children.get(i).name)) {
        found.addAll(children.get(i).visibleFiles(true));
      }
    }
    addVisible(files.subList(next, files.size()), found);
    return found;
  }

  private static void addVisible(List<DataFile> candidates, List<DataFile> found) {
    for (DataFile file : candidates) {
      if (isVisible(file.name())) {
        found.add(file);
      }
    }
  }

  private static boolean isVisible(String name) {
    return !name.startsWith("_") && !name.startsWith(".");
  }
}
