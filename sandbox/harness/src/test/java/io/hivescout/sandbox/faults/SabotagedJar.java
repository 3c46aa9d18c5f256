package io.hivescout.sandbox.faults;

import io.hivescout.sandbox.Project;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** The packaged jar, with a call to {@link Faults#inCode} at the start of every method. */
final class SabotagedJar {
  /** The way from Hive to the first {@code try}. */
  private static final Set<String> SPARED =
      Set.of("io/hivescout/ScoutHook", "io/hivescout/ScoutAnalyzerHook", "io/hivescout/Boundary");

  private SabotagedJar() {}

  static Path in(Path folder) throws IOException {
    Path copy = Files.copy(Project.scoutJar(), folder.resolve("hive-scout.jar"));
    try (FileSystem jar = FileSystems.newFileSystem(copy);
        Stream<Path> entries = Files.walk(jar.getPath("/io/hivescout"))) {
      for (Path entry : entries.filter(path -> path.toString().endsWith(".class")).toList()) {
        ClassReader original = new ClassReader(Files.readAllBytes(entry));
        if (!SPARED.contains(original.getClassName())) {
          ClassWriter changed = new ClassWriter(ClassWriter.COMPUTE_MAXS);
          original.accept(new Saboteur(original.getClassName(), changed), 0);
          Files.write(entry, changed.toByteArray());
        }
      }
    }
    return copy;
  }

  private static final class Saboteur extends ClassVisitor {
    private final String className;

    Saboteur(String className, ClassVisitor next) {
      super(Opcodes.ASM9, next);
      this.className = className;
    }

    @Override
    public MethodVisitor visitMethod(
        int access, String name, String descriptor, String signature, String[] exceptions) {
      return new MethodVisitor(
          api, super.visitMethod(access, name, descriptor, signature, exceptions)) {
        @Override
        public void visitCode() {
          super.visitCode();
          visitLdcInsn(className + ";");
          visitMethodInsn(
              Opcodes.INVOKESTATIC,
              "io/hivescout/sandbox/faults/Faults",
              "inCode",
              "(Ljava/lang/String;)V",
              false);
        }
      };
    }
  }
}
