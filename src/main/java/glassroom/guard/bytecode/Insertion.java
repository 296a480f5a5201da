package glassroom.guard.bytecode;

import glassroom.guard.runtime.Meter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Writes instructions to put into a method whose meter is in a local variable. */
final class Insertion extends GeneratorAdapter {
    static final Type METER = Type.getType(Meter.class);
    static final Type OBJECT = Type.getType(Object.class);

    private final MethodNode written;
    private final MethodNode method;
    private final int meter;

    /** The meter is in the first variable after the method's own, and the two after it are for its depth and its caller. */
    private Insertion(MethodNode written, MethodNode method) {
        super(Opcodes.ASM9, written, Opcodes.ACC_STATIC, "", "()V");
        this.written = written;
        this.method = method;
        meter = method.maxLocals;
    }

    static Insertion into(MethodNode method) {
        return new Insertion(new MethodNode(), method);
    }

    int meterVariable() {
        return meter;
    }

    int depthVariable() {
        return meter + 1;
    }

    int callersLineVariable() {
        return meter + 2;
    }

    Insertion load(Type type, int variable) {
        written.visitVarInsn(type.getOpcode(Opcodes.ILOAD), variable);
        return this;
    }

    Insertion store(Type type, int variable) {
        written.visitVarInsn(type.getOpcode(Opcodes.ISTORE), variable);
        return this;
    }

    Insertion meter() {
        return load(METER, meter);
    }

    Insertion numbers(int... numbers) {
        IntStream.of(numbers).forEach(this::push);
        return this;
    }

    /** Calls a method of the runtime, given as Java declares it. */
    Insertion call(Class<?> owner, String declaration) {
        Method called = Method.getMethod(declaration.replace("static ", "").replace("Meter", Meter.class.getName()));
        if (declaration.startsWith("static ")) {
            invokeStatic(Type.getType(owner), called);
        } else if (owner.isInterface()) {
            invokeInterface(Type.getType(owner), called);
        } else {
            invokeVirtual(Type.getType(owner), called);
        }
        return this;
    }

    /** Takes values off the stack into spare variables, and returns what puts each of them back. */
    List<Runnable> spill(List<Type> types) {
        List<Runnable> loads = new ArrayList<>();
        for (int index = types.size() - 1; index >= 0; index--) {
            Type type = types.get(index);
            int variable = meter + 3 + 2 * index;
            store(type, variable);
            loads.add(0, () -> load(type, variable));
        }
        return loads;
    }

    /** Makes an array of what these put on the stack. */
    void pack(Type element, List<Runnable> loads) {
        push(loads.size());
        newArray(element);
        for (int index = 0; index < loads.size(); index++) {
            dup();
            push(index);
            loads.get(index).run();
            arrayStore(element);
        }
    }

    void atStart() {
        method.instructions.insert(written.instructions);
    }

    void before(AbstractInsnNode instruction) {
        method.instructions.insertBefore(instruction, written.instructions);
    }

    void after(AbstractInsnNode instruction) {
        method.instructions.insert(instruction, written.instructions);
    }

    void inPlaceOf(AbstractInsnNode instruction) {
        before(instruction);
        method.instructions.remove(instruction);
    }
}
