package io.hivescout.listing;

import static java.util.Collections.emptyList;
import static java.util.Collections.unmodifiableList;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.ToLongFunction;

/** A directory's contents, in the order in which its file system lists them. */
public final class Directory {
  public static final Directory EMPTY = new Directory("", emptyList(), emptyList(), emptyList());

  private final String name;
  private final List<DataFile> files;
  private final List<Directory> children;
  private final List<Integer> filesBeforeChild;
  private final List<DataFile> visible;
  private final long bytes;
  private final long visibleBytes;
  private final long compressedBytes;
  private final long visibleFileCount;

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
    // The sums are made here, on the thread that listed the files, and never again.
    this.visible = new ArrayList<>(files.size());
    addVisible(files, visible);
    List<Directory> read = visibleChildren();
    this.bytes = sum(files, DataFile::length) + sum(children, Directory::bytes);
    this.visibleBytes = sum(visible, DataFile::length) + sum(read, Directory::visibleBytes);
    this.compressedBytes =
        sum(visible, file -> file.codec() == Codec.NONE ? 0 : file.length())
            + sum(read, Directory::compressedBytes);
    this.visibleFileCount = visible.size() + sum(read, Directory::visibleFileCount);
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
    return files.size() + sum(children, Directory::fileCount);
  }

  /** The bytes of the files that a recursive job would read. */
  public long visibleBytes() {
    return visibleBytes;
  }

  /** Those of {@link #visibleBytes} that are in files with a codec's extension. */
  public long compressedBytes() {
    return compressedBytes;
  }

  public long visibleFileCount() {
    return visibleFileCount;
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
    if (!recursive || children.isEmpty()) {
      return unmodifiableList(visible);
    }
    List<DataFile> found = new ArrayList<>();
    int next = 0;
    for (int i = 0; i < children.size(); i++) {
      addVisible(files.subList(next, filesBeforeChild.get(i)), found);
      next = filesBeforeChild.get(i);
      if (isVisible(children.get(i).name)) {
        found.addAll(children.get(i).visibleFiles(true));
      }
    }
    addVisible(files.subList(next, files.size()), found);
    return found;
  }

  /** Each visible file with that chance; one with subdirectories is taken whole or not at all. */
  public Optional<Directory> sample(double chance, Random dice) {
    if (!children.isEmpty()) {
      return Optional.of(this).filter(whole -> dice.nextDouble() < chance);
    }
    List<DataFile> kept =
        visible.stream().filter(file -> dice.nextDouble() < chance).collect(toList());
    return kept.isEmpty() ? Optional.empty() : Optional.of(of(kept));
  }

  private static void addVisible(List<DataFile> candidates, List<DataFile> found) {
    for (DataFile file : candidates) {
      if (isVisible(file.name())) {
        found.add(file);
      }
    }
  }

  private static <T> long sum(List<T> items, ToLongFunction<T> measure) {
    long sum = 0;
    for (T item : items) {
      sum += measure.applyAsLong(item);
    }
    return sum;
  }

  private static boolean isVisible(String name) {
    return !name.startsWith("_") && !name.startsWith(".");
  }
}
