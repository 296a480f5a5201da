package glassroom.guard.bytecode;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/**
 * Instructions of one line that can be entered only at the first.
 *
 * @param loops whether a jump comes back to it from further on
 * @param catches the types of exception that lead to it, with an empty name for any
 */
record Block(List<AbstractInsnNode> instructions, int line, boolean loops, List<String> catches) {
    static List<Block> of(MethodNode method) {
        Set<LabelNode> targets = new LinkedHashSet<>();
        Set<LabelNode> loopHeads = new LinkedHashSet<>();
        for (AbstractInsnNode instruction : method.instructions) {
            for (LabelNode target : targets(instruction)) {
                targets.add(target);
                if (method.instructions.indexOf(target) < method.instructions.indexOf(instruction)) {
                    loopHeads.add(target);
                }
            }
        }
        List<LabelNode> handlers =
                method.tryCatchBlocks.stream().map(block -> block.handler).toList();
        List<Block> blocks = new ArrayList<>();
        List<LabelNode> labels = new ArrayList<>();
        boolean isNew = true;
        int line = 0;
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LineNumberNode number) {
                line = number.line;
                isNew = true;
            } else if (instruction instanceof LabelNode label) {
                labels.add(label);
                isNew |= targets.contains(label) || handlers.contains(label);
            } else {
                if (isNew) {
                    blocks.add(new Block(
                            new ArrayList<>(),
                            line,
                            labels.stream().anyMatch(loopHeads::contains),
                            method.tryCatchBlocks.stream()
                                    .filter(block -> labels.contains(block.handler))
                                    .map(block -> Objects.requireNonNullElse(block.type, ""))
                                    .toList()));
                }
                blocks.get(blocks.size() - 1).instructions.add(instruction);
                labels.clear();
                isNew = false;
            }
        }
        return blocks;
    }

    AbstractInsnNode first() {
        return instructions.get(0);
    }

    static boolean returns(AbstractInsnNode instruction) {
        return instruction.getOpcode() >= Opcodes.IRETURN && instruction.getOpcode() <= Opcodes.RETURN;
    }

    private static List<LabelNode> targets(AbstractInsnNode instruction) {
        if (instruction instanceof TableSwitchInsnNode table) {
            return Stream.concat(table.labels.stream(), Stream.of(table.dflt)).toList();
        } else if (instruction instanceof LookupSwitchInsnNode lookup) {
            return Stream.concat(lookup.labels.stream(), Stream.of(lookup.dflt)).toList();
        }
        return instruction instanceof JumpInsnNode jump ? List.of(jump.label) : List.of();
    }
}
