package io.hivescout.sandbox.linkage;

import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/** What the JVM must resolve to run one class. */
record References(Set<String> types, Set<Member> members) {
  /** The JVM runs a class whether or not its annotations exist. */
  private static final String ANNOTATIONS =
      "(org/jspecify|com/google/auto/value|com/google/errorprone/annotations)/.*";

  /** A field or method, as an instruction names it. */
  record Member(
      String owner, String name, String descriptor, boolean isStatic, boolean viaInterface) {
    boolean isMethod() {
      return descriptor.startsWith("(");
    }

    @Override
    public String toString() {
      return owner + "." + name + " " + descriptor;
    }
  }

  static References of(ClassReader type) {
    References found = new References(new HashSet<>(), new HashSet<>());
    Remapper typeCollector =
        new Remapper() {
          @Override
          public String map(String name) {
            found.types.add(name);
            return name;
          }
        };
    ClassVisitor memberCollector =
        new ClassVisitor(Opcodes.ASM9) {
          @Override
          public MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] thrown) {
            return new Instructions(found.members);
          }
        };
    type.accept(new ClassRemapper(memberCollector, typeCollector), ClassReader.SKIP_DEBUG);
    found.types.removeIf(name -> name.matches(ANNOTATIONS));
    return found;
  }

  private static final class Instructions extends MethodVisitor {
    private final Set<Member> members;

    Instructions(Set<Member> members) {
      super(Opcodes.ASM9);
      this.members = members;
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
      boolean isStatic = opcode == Opcodes.GETSTATIC || opcode == Opcodes.PUTSTATIC;
      members.add(new Member(owner, name, descriptor, isStatic, false));
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String descriptor, boolean viaInterface) {
      members.add(
          new Member(owner, name, descriptor, opcode == Opcodes.INVOKESTATIC, viaInterface));
    }

    /** Method references. */
    @Override
    public void visitInvokeDynamicInsn(
        String name, String descriptor, Handle bootstrap, Object... arguments) {
      for (Object argument : arguments) {
        if (argument instanceof Handle target) {
          members.add(
              new Member(
                  target.getOwner(),
                  target.getName(),
                  target.getDesc(),
                  target.getTag() == Opcodes.H_INVOKESTATIC,
                  target.isInterface()));
        }
      }
    }
  }
}
