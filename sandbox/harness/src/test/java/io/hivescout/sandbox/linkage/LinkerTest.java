package io.hivescout.sandbox.linkage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

final class LinkerTest {
  @ParameterizedTest
  @CsvSource({
    "java/util/Map,       size,    ()I,                   is in an interface",
    "java/util/HashMap,   keySet,  ()Ljava/util/HashSet;, is missing",
    "java/lang/System,    gc,      ()V,                   is static",
    "java/util/ArrayList, grow,    ()[Ljava/lang/Object;, is not public"
  })
  void findsACallThatCannotBeMade(String owner, String name, String descriptor, String fault)
      throws IOException {
    ClassWriter caller = new ClassWriter(0);
    caller.visit(Opcodes.V1_8, Opcodes.ACC_PUBLIC, "Caller", null, "java/lang/Object", null);
    var method = caller.visitMethod(Opcodes.ACC_PUBLIC, "call", "()V", null, null);
    method.visitMethodInsn(Opcodes.INVOKEVIRTUAL, owner, name, descriptor, false);

    try (Linker linker = new Linker(List.of())) {
      assertThat(linker.faults(new ClassReader(caller.toByteArray())))
          .singleElement()
          .asString()
          .endsWith(fault);
    }
  }
}
