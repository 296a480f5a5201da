package glassroom.guard.bytecode;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** Turns {@code Math::abs} into a lambda of the learner's own, so that it is inspected and counted as any call is. */
final class MethodReferences {
    static final String LAMBDA_FACTORY = "java/lang/invoke/LambdaMetafactory.metafactory";

    private MethodReferences() {}

    static String bootstrap(InvokeDynamicInsnNode call) {
        return call.bsm.getOwner() + "." + call.bsm.getName();
    }

    static void spellOut(ClassNode type) {
        for (MethodNode method : List.copyOf(type.methods)) {
            int line = 0;
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof LineNumberNode number) {
                    line = number.line;
                } else if (instruction instanceof InvokeDynamicInsnNode call
                        && bootstrap(call).equals(LAMBDA_FACTORY)
                        && call.bsmArgs[1] instanceof Handle target
                        && !(target.getOwner().equals(type.name)
                                && target.getName().startsWith("lambda$"))) {
                    call.bsmArgs[1] = lambda(type, target, Type.getArgumentTypes(call.desc), line);
                }
            }
        }
    }

    private static Handle lambda(ClassNode type, Handle target, Type[] captured, int line) {
        boolean constructs = target.getTag() == Opcodes.H_NEWINVOKESPECIAL;
        boolean isStatic = target.getTag() == Opcodes.H_INVOKESTATIC;
        Type owner = Type.getObjectType(target.getOwner());
        List<Type> parameters = new ArrayList<>(constructs || isStatic ? List.of() : List.of(owner));
        parameters.addAll(List.of(Type.getArgumentTypes(target.getDesc())));
        for (int index = 0; index < captured.length; index++) {
            parameters.set(index, captured[index]);
        }
        String descriptor = Type.getMethodDescriptor(
                constructs ? owner : Type.getReturnType(target.getDesc()), parameters.toArray(Type[]::new));
        int access = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;
        // No Java name has a hyphen, so this is no name of the learner's.
        MethodNode lambda = new MethodNode(access, "reference-" + type.methods.size(), descriptor, null, null);
        GeneratorAdapter code = new GeneratorAdapter(lambda, access, lambda.name, descriptor);
        code.visitLineNumber(line, code.mark());
        if (constructs) {
            code.newInstance(owner);
            code.dup();
        }
        code.loadArgs();
        int opcode = switch (target.getTag()) {
            case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
            case Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEINTERFACE;
            case Opcodes.H_NEWINVOKESPECIAL -> Opcodes.INVOKESPECIAL;
            default -> Opcodes.INVOKEVIRTUAL;
        };
        code.visitMethodInsn(opcode, target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
        code.returnValue();
        lambda.maxLocals = Type.getArgumentsAndReturnSizes(descriptor) >> 2;
        type.methods.add(lambda);
        return new Handle(
                Opcodes.H_INVOKESTATIC, type.name, lambda.name, descriptor, (type.access & Opcodes.ACC_INTERFACE) != 0);
    }
}
