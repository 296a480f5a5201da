package glassroom.guard.bytecode;

import glassroom.guard.runtime.LineHooks;
import glassroom.guard.runtime.Meter;
import glassroom.guard.tracing.TracedMethod;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Makes a method report its lines and its variables, for the stepper. It is made before anything is added to the method. */
final class LineReporting {
    private final MethodNode method;
    private final List<Block> blocks;
    private final Map<AbstractInsnNode, LocalVariableNode> stores = new LinkedHashMap<>();
    private final List<LocalVariableNode> parameters = new ArrayList<>();
    private final List<TracedMethod.Scope> scopes = new ArrayList<>();

    LineReporting(MethodNode method, List<Block> blocks) {
        this.method = method;
        this.blocks = blocks;
        for (LocalVariableNode variable : method.localVariables) {
            boolean isParameter = method.instructions.indexOf(variable.start) == 0;
            // In a constructor, "this" cannot be passed anywhere at first.
            if (!variable.name.contains("$") && !(variable.index == 0 && method.name.equals("<init>"))) {
                if (isParameter) {
                    parameters.add(variable);
                }
                findStores(variable, isParameter);
            }
        }
    }

    /** Whether the learner wrote it, and not the compiler. */
    static boolean isWritten(ClassNode type, MethodNode method, List<Block> blocks, List<String> source) {
        if (method.name.startsWith("lambda$")) {
            return true;
        }
        boolean isOnOneLine = blocks.stream().mapToInt(Block::line).distinct().count() == 1;
        int line = blocks.get(0).line();
        // The compiler gives its own methods the line on which their type is declared.
        boolean isAtItsType = line < 1
                || line > source.size()
                || source.get(line - 1)
                        .matches(".*\\b(class|record|enum) " + Pattern.quote(simpleName(type)) + "\\b.*");
        boolean isImplied =
                type.recordComponents != null || (type.access & Opcodes.ACC_ENUM) != 0 || method.name.startsWith("<");
        return (method.access & Opcodes.ACC_SYNTHETIC) == 0
                && !method.name.equals("<clinit>")
                && !(isImplied && isOnOneLine && isAtItsType);
    }

    private static String simpleName(ClassNode type) {
        return type.name.replaceAll(".*[$]\\d*", "");
    }

    TracedMethod describe(ClassNode type, int owner, List<String> source) {
        String name = method.name.startsWith("lambda$") ? "" : method.name.replace("<init>", simpleName(type));
        int first = Math.min(blocks.get(0).line(), source.size());
        Pattern declares = Pattern.compile("(^|\\s)" + Pattern.quote(name) + "\\s*[({]");
        int header = IntStream.iterate(first, line -> line > 0, line -> line - 1)
                .filter(line -> declares.matcher(source.get(line - 1)).find())
                .filter(line -> !source.get(line - 1).strip().matches("(return|if|for|while)\\b.*"))
                .findFirst()
                .orElse(first);
        List<String> statics = OwnClasses.statics(type).stream()
                .filter(field -> (field.access & Opcodes.ACC_SYNTHETIC) == 0 && !field.name.matches("[A-Z_\\d]+"))
                .map(field -> field.name)
                .toList();
        return new TracedMethod(
                name,
                header,
                Type.getReturnType(method.desc).getSort() != Type.VOID,
                List.copyOf(scopes),
                owner,
                statics);
    }

    /** @param number the method's among those that are traced */
    void addEntry(int number) {
        Insertion entry = hooks().numbers(number).call(LineHooks.class, "void entered(int)");
        parameters.forEach(parameter -> report(parameter, entry));
        hooks(entry).call(LineHooks.class, "void begun()").atStart();
    }

    void addTo(Block block) {
        Insertion start = Insertion.into(method);
        if (!block.catches().isEmpty()) {
            hooks(start).load(Type.INT_TYPE, start.depthVariable()).call(LineHooks.class, "void caught(int)");
        }
        hooks(start)
                .numbers(block.line(), block.loops() ? 1 : 0)
                .call(LineHooks.class, "void reached(int, boolean)")
                .before(block.first());
        block.instructions().forEach(this::addTo);
    }

    private void addTo(AbstractInsnNode instruction) {
        Insertion added = Insertion.into(method);
        LocalVariableNode stored = stores.get(instruction);
        if (stored != null) {
            report(stored, added);
            added.after(instruction);
        } else if (Block.returns(instruction)) {
            Type type = Type.getReturnType(method.desc);
            List<Runnable> value = added.spill(type.getSort() == Type.VOID ? List.of() : List.of(type));
            hooks(added);
            value.forEach(Runnable::run);
            added.valueOf(type);
            added.call(LineHooks.class, "void returned(Object)");
            value.forEach(Runnable::run);
            added.before(instruction);
        } else if (instruction.getOpcode() == Opcodes.IALOAD) {
            List<Runnable> place = added.spill(List.of(Insertion.OBJECT, Type.INT_TYPE));
            hooks(added);
            place.forEach(Runnable::run);
            added.call(LineHooks.class, "void read(Object, int)");
            place.forEach(Runnable::run);
            added.before(instruction);
        }
    }

    private void report(LocalVariableNode variable, Insertion added) {
        Type type = Type.getType(variable.desc);
        hooks(added).load(type, variable.index).valueOf(type);
        added.push(variable.name);
        added.call(LineHooks.class, "void stored(Object, String)");
    }

    /** A variable's range begins just after the store that first gives it a value. */
    private void findStores(LocalVariableNode variable, boolean isParameter) {
        int start = method.instructions.indexOf(variable.start);
        int end = method.instructions.indexOf(variable.end);
        IntSummaryStatistics lines = new IntSummaryStatistics();
        for (Block block : blocks) {
            for (AbstractInsnNode instruction : block.instructions()) {
                int index = method.instructions.indexOf(instruction);
                boolean isStore = storedSlot(instruction) == variable.index;
                if ((index > start && index < end) || (isStore && index == start - 1)) {
                    lines.accept(block.line());
                    if (isStore) {
                        stores.put(instruction, variable);
                    }
                }
            }
        }
        scopes.add(new TracedMethod.Scope(variable.name, isParameter ? 0 : lines.getMin(), lines.getMax()));
    }

    private static int storedSlot(AbstractInsnNode instruction) {
        if (instruction instanceof IincInsnNode increment) {
            return increment.var;
        }
        return instruction instanceof VarInsnNode store && store.getOpcode() >= Opcodes.ISTORE ? store.var : -1;
    }

    private Insertion hooks() {
        return hooks(Insertion.into(method));
    }

    private static Insertion hooks(Insertion added) {
        return added.meter().call(Meter.class, LineHooks.class.getName() + " hooks()");
    }
}
