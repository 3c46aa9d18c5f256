package io.hivescout.sandbox.linkage;

import io.hivescout.sandbox.linkage.References.Member;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Resolves references as the JVM does, but from class files, which may be for a newer Java. */
final class Linker implements AutoCloseable {
  private final URLClassLoader files;
  private final Map<String, Optional<ClassNode>> types = new HashMap<>();

  Linker(List<Path> classPath) throws IOException {
    List<URL> urls = new ArrayList<>();
    for (Path jar : classPath) {
      urls.add(jar.toUri().toURL());
    }
    files = new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
  }

  /** One line for each {@link LinkageError} that the class could meet. */
  Stream<String> faults(ClassReader type) {
    References references = References.of(type);
    ClassNode user = outline(type);
    return Stream.of(
            references.types().stream()
                .filter(name -> !name.equals(user.name))
                .filter(name -> find(name).isEmpty())
                .map(name -> name + " is missing"),
            references.members().stream()
                .flatMap(member -> fault(user, member).map(why -> member + " " + why).stream()),
            unimplemented(user).map(method -> method.name + method.desc + " is not implemented"))
        .flatMap(faults -> faults)
        .map(fault -> user.name + ": " + fault);
  }

  private Optional<String> fault(ClassNode user, Member member) {
    Optional<ClassNode> owner = find(member.owner());
    if (owner.isEmpty()) {
      return Optional.empty(); // An array, or reported as a missing type.
    }
    if (member.isMethod() && member.viaInterface() != Modifier.isInterface(owner.get().access)) {
      return Optional.of(member.viaInterface() ? "is in a class" : "is in an interface");
    }
    Stream<ClassNode> searched =
        member.name().equals("<init>") ? owner.stream() : lineage(owner.get());
    Optional<Integer> access = searched.flatMap(type -> declarations(type, member)).findFirst();
    if (access.isEmpty()) {
      return Optional.of("is missing");
    }
    if (Modifier.isStatic(access.get()) != member.isStatic()) {
      return Optional.of(member.isStatic() ? "is not static" : "is static");
    }
    boolean visible =
        Modifier.isPublic(access.get())
            || member.owner().startsWith("io/hivescout/")
            || (Modifier.isProtected(access.get()) && lineage(user).anyMatch(owner.get()::equals));
    return visible ? Optional.empty() : Optional.of("is not public");
  }

  /** The access flags of what the type declares under the member's name and descriptor. */
  private static Stream<Integer> declarations(ClassNode type, Member member) {
    return Stream.concat(
        type.methods.stream()
            .filter(method -> method.name.equals(member.name()))
            .filter(method -> method.desc.equals(member.descriptor()))
            .map(method -> method.access),
        type.fields.stream()
            .filter(field -> field.name.equals(member.name()))
            .filter(field -> field.desc.equals(member.descriptor()))
            .map(field -> field.access));
  }

  private Stream<MethodNode> unimplemented(ClassNode type) {
    if (Modifier.isAbstract(type.access)) {
      return Stream.empty();
    }
    List<MethodNode> methods = lineage(type).flatMap(parent -> parent.methods.stream()).toList();
    return methods.stream()
        .filter(wanted -> methods.stream().noneMatch(method -> implementsIt(method, wanted)));
  }

  private static boolean implementsIt(MethodNode method, MethodNode wanted) {
    return !Modifier.isAbstract(method.access)
        && method.name.equals(wanted.name)
        && method.desc.equals(wanted.desc);
  }

  /** The type and all that it inherits from. */
  private Stream<ClassNode> lineage(ClassNode type) {
    return Stream.concat(
        Stream.of(type),
        Stream.concat(Stream.ofNullable(type.superName), type.interfaces.stream())
            .flatMap(name -> find(name).stream())
            .flatMap(this::lineage));
  }

  private Optional<ClassNode> find(String name) {
    return types.computeIfAbsent(name, this::read);
  }

  private Optional<ClassNode> read(String name) {
    try (InputStream file = files.getResourceAsStream(name + ".class")) {
      return file == null ? Optional.empty() : Optional.of(outline(new ClassReader(file)));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private static ClassNode outline(ClassReader file) {
    ClassNode type = new ClassNode();
    file.accept(type, ClassReader.SKIP_CODE);
    return type;
  }

  @Override
  public void close() throws IOException {
    files.close();
  }
}
