package glassroom.generator;

import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.IRETURN;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import glassroom.generator.Statements.Statement;
import glassroom.trace.Probe;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Adds to each compiled method of the taught code a copy that tells a probe of every statement that runs. A copy takes
 * that probe as one more argument, and calls other copies. A public method turns to its copy if its probe traces lines,
 * and that one test is all that a game pays.
 */
final class TracedCopies {
    private static final String SUFFIX = "$traced";
    private static final Type PROBE = Type.getType(Probe.class);

    private record Compiled(Path file, String source, Statements statements, ClassNode type) {}

    private final List<Compiled> classes = new ArrayList<>();
    /** The owner, name and descriptor of each method that has a copy. */
    private final Set<String> copied = new HashSet<>();

    private TracedCopies() {}

    /** Leaves alone a class that an earlier build has given its copies. */
    static void add(List<Source> sources, Path folder) throws IOException {
        TracedCopies copies = new TracedCopies();
        for (Source source : sources) {
            for (ClassTree type : source.types()) {
                if (Symbols.isTaught(source.element(type))) {
                    copies.read(source, new Statements(source), type, folder);
                }
            }
        }
        for (Compiled compiled : copies.classes) {
            if (compiled.type.methods.stream().noneMatch(method -> method.name.endsWith(SUFFIX))) {
                copies.write(compiled);
            }
        }
    }

    private void read(Source source, Statements statements, ClassTree tree, Path folder) throws IOException {
        Path file = folder.resolve(Symbols.id(source.element(tree)).replace('.', '/') + ".class");
        ClassNode type = new ClassNode();
        new ClassReader(Files.readAllBytes(file)).accept(type, ClassReader.SKIP_FRAMES);
        boolean any = false;
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof LineNumberNode number
                        && statements.at(number.line) != null
                        && !method.name.startsWith("<")) {
                    any |= copied.add(type.name + method.name + method.desc);
                }
            }
        }
        if (any) {
            classes.add(new Compiled(file, source.name(), statements, type));
        }
        for (Tree member : source.members(tree)) {
            if (member instanceof ClassTree inner) {
                read(source, statements, inner, folder);
            }
        }
    }

    private void write(Compiled compiled) throws IOException {
        ClassNode type = compiled.type;
        for (MethodNode method : List.copyOf(type.methods)) {
            if (copied.contains(type.name + method.name + method.desc)) {
                type.methods.add(copy(method, compiled));
                if ((method.access & ACC_PUBLIC) != 0 && (method.access & ACC_STATIC) != 0) {
                    method.instructions.insert(turnToCopy(type, method));
                }
            }
        }
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        type.accept(writer);
        Files.write(compiled.file, writer.toByteArray());
    }

    private MethodNode copy(MethodNode method, Compiled compiled) {
        MethodNode copy =
                new MethodNode(method.access | ACC_SYNTHETIC, method.name + SUFFIX, withProbe(method.desc), null, null);
        method.instructions.accept(copy);
        method.instructions.resetLabels();
        // The added argument arrives in the slot of the first local variable, so it moves past the last.
        int arrival = (Type.getArgumentsAndReturnSizes(method.desc) >> 2) - ((method.access & ACC_STATIC) == 0 ? 0 : 1);
        int probe = method.maxLocals;
        Set<AbstractInsnNode> loops = loopStarts(copy.instructions);
        Statement now = null;
        Statement reported = null;
        for (AbstractInsnNode instruction : copy.instructions.toArray()) {
            if (instruction instanceof LineNumberNode number) {
                now = compiled.statements.at(number.line);
            } else if (loops.contains(instruction)) {
                reported = null;
            } else if (instruction.getOpcode() >= 0) {
                // The jump that ends a block may carry the line of the "else if" below it.
                if (now != null && !now.equals(reported) && (instruction.getOpcode() != GOTO || now.isGoto())) {
                    copy.instructions.insertBefore(instruction, ran(probe, compiled.source, now));
                    reported = now;
                }
                if (now != null
                        && instruction instanceof MethodInsnNode call
                        && copied.contains(call.owner + call.name + call.desc)) {
                    copy.instructions.insertBefore(call, new VarInsnNode(ALOAD, probe));
                    call.name += SUFFIX;
                    call.desc = withProbe(call.desc);
                }
                reported = now == null ? null : reported;
            }
        }
        copy.instructions.insert(new VarInsnNode(ASTORE, probe));
        copy.instructions.insert(new VarInsnNode(ALOAD, arrival));
        return copy;
    }

    /** The places that are jumped back to, where a loop's header runs again. */
    private static Set<AbstractInsnNode> loopStarts(InsnList code) {
        Set<AbstractInsnNode> starts = new HashSet<>();
        for (AbstractInsnNode instruction : code) {
            if (instruction instanceof JumpInsnNode jump && code.indexOf(jump.label) < code.indexOf(jump)) {
                starts.add(jump.label);
            }
        }
        return starts;
    }

    private static InsnList ran(int probe, String source, Statement statement) {
        MethodNode code = new MethodNode();
        code.visitVarInsn(ALOAD, probe);
        code.visitLdcInsn(source);
        code.visitLdcInsn(statement.line());
        code.visitMethodInsn(INVOKEVIRTUAL, PROBE.getInternalName(), "ran", "(Ljava/lang/String;I)V", false);
        return code.instructions;
    }

    /** For a method whose last argument is a probe: {@code if (probe.tracesLines()) return copy(arguments, probe);} */
    private static InsnList turnToCopy(ClassNode type, MethodNode method) {
        MethodNode code = new MethodNode();
        Type[] arguments = Type.getArgumentTypes(method.desc);
        if (arguments.length > 0 && arguments[arguments.length - 1].equals(PROBE)) {
            int probe = (Type.getArgumentsAndReturnSizes(method.desc) >> 2) - 2;
            Label untraced = new Label();
            code.visitVarInsn(ALOAD, probe);
            code.visitMethodInsn(INVOKEVIRTUAL, PROBE.getInternalName(), "tracesLines", "()Z", false);
            code.visitJumpInsn(IFEQ, untraced);
            int slot = 0;
            for (Type argument : arguments) {
                code.visitVarInsn(argument.getOpcode(ILOAD), slot);
                slot += argument.getSize();
            }
            code.visitVarInsn(ALOAD, probe);
            code.visitMethodInsn(INVOKESTATIC, type.name, method.name + SUFFIX, withProbe(method.desc), false);
            code.visitInsn(Type.getReturnType(method.desc).getOpcode(IRETURN));
            code.visitLabel(untraced);
        }
        return code.instructions;
    }

    private static String withProbe(String descriptor) {
        return descriptor.replace(")", PROBE.getDescriptor() + ")");
    }
}
