package glassroom.guard.bytecode;

import glassroom.guard.runtime.Meter;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Makes a method report its depth, its instructions and its arrays to the meter. */
final class Metering {
    /** A remainder of doubles, a sine or a power takes far longer than other instructions. */
    private static final int SLOW_ARITHMETIC = 60;

    private static final Pattern COMPUTES = Pattern.compile("java/lang/(Strict)?Math|glassroom/math/(Trig|Angles)");
    private static final Pattern QUICK = Pattern.compile("abs|min|max|sqrt|floor.*|ceil|signum");

    private final MethodNode method;
    private final OwnClasses classes;

    Metering(MethodNode method, OwnClasses classes) {
        this.method = method;
        this.classes = classes;
    }

    /** Comes after anything else that adds to the start of the method, since all of that needs the meter. */
    void addEntry() {
        Insertion entry = Insertion.into(method).call(Meter.class, "static Meter current()");
        entry.store(Insertion.METER, entry.meterVariable())
                .meter()
                .call(Meter.class, "int line()")
                .store(Type.INT_TYPE, entry.callersLineVariable())
                .meter()
                .call(Meter.class, "int enter()")
                .store(Type.INT_TYPE, entry.depthVariable())
                .atStart();
    }

    void addTo(Block block) {
        Insertion start = Insertion.into(method);
        if (!block.catches().isEmpty()) {
            start.meter().load(Type.INT_TYPE, start.depthVariable()).call(Meter.class, "void caught(int)");
        }
        int cost = block.instructions().stream().mapToInt(this::cost).sum();
        start.meter()
                .numbers(block.line(), cost)
                .call(Meter.class, "void run(int, int)")
                .before(block.first());
        block.instructions().forEach(this::addTo);
    }

    private void addTo(AbstractInsnNode instruction) {
        Insertion added = Insertion.into(method);
        if (Block.returns(instruction)) {
            added.meter()
                    .load(Type.INT_TYPE, added.depthVariable())
                    .load(Type.INT_TYPE, added.callersLineVariable())
                    .call(Meter.class, "void leave(int, int)");
        } else if (instruction.getOpcode() == Opcodes.NEWARRAY || instruction.getOpcode() == Opcodes.ANEWARRAY) {
            added.dup();
            added.meter().swap();
            added.numbers(elementBytes(instruction)).call(Meter.class, "void allocate(int, int)");
        } else if (instruction instanceof MultiANewArrayInsnNode array) {
            List<Runnable> dimensions = added.spill(Collections.nCopies(array.dims, Type.INT_TYPE));
            added.meter().pack(Type.INT_TYPE, dimensions);
            added.numbers(elementBytes(array)).call(Meter.class, "void allocate(int[], int)");
            dimensions.forEach(Runnable::run);
        }
        added.before(instruction);
    }

    private static int elementBytes(AbstractInsnNode array) {
        boolean isWide = array instanceof IntInsnNode plain
                ? plain.operand == Opcodes.T_DOUBLE || plain.operand == Opcodes.T_LONG
                : array instanceof MultiANewArrayInsnNode nested && nested.desc.matches(".*[DJ]");
        return isWide ? Long.BYTES : Integer.BYTES;
    }

    /** An object costs enough that a budget's worth of them fits in memory. */
    private int cost(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            boolean isSlow = COMPUTES.matcher(call.owner).matches()
                    && !QUICK.matcher(call.name).matches();
            return isSlow ? SLOW_ARITHMETIC : Meter.OPERATION / 2;
        } else if (instruction instanceof TypeInsnNode made && made.getOpcode() == Opcodes.NEW) {
            return made.desc.matches(".*(Exception|Error)") ? Meter.EXCEPTION : objectCost(made.desc);
        } else if (instruction instanceof InvokeDynamicInsnNode || instruction.getOpcode() == Opcodes.ANEWARRAY) {
            return 2 * Meter.OPERATION;
        }
        return switch (instruction.getOpcode()) {
            case Opcodes.DREM, Opcodes.FREM -> SLOW_ARITHMETIC;
            case Opcodes.NEWARRAY, Opcodes.MULTIANEWARRAY -> Meter.OPERATION;
            case Opcodes.GETSTATIC, Opcodes.PUTSTATIC -> Meter.OPERATION / 2;
            default -> 1;
        };
    }

    private int objectCost(String type) {
        int fields = classes.has(type)
                ? classes.all().stream().mapToInt(own -> own.fields.size()).sum()
                : AllowList.STAND_INS.containsKey(type) ? 4 * Meter.OPERATION : 0;
        return Meter.OPERATION + 2 * fields;
    }
}
