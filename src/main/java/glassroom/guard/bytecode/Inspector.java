package glassroom.guard.bytecode;

import glassroom.guard.runtime.Meter;
import glassroom.lesson.code.CodeError;
import glassroom.text.Text;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds all that a learner's classes do which is not allowed. Nothing is loaded until it has found nothing. */
final class Inspector {
    static final String RECORD_METHODS = "java/lang/runtime/ObjectMethods.bootstrap";

    private static final Pattern SUPERTYPES =
            Pattern.compile("java/lang/(Object|Record|Enum|Comparable|Runnable)|java/util/(Comparator|function/\\w+)");

    /** No error is among them, so that nothing can swallow a stop. A switch on an enum has the last. */
    private static final Pattern CATCHABLE =
            Pattern.compile("java/(lang|util)/\\w*Exception|java/lang/NoSuchFieldError");

    private final OwnClasses classes;
    private final AllowList allowed;
    private final Map<Integer, CodeError> errors = new TreeMap<>();

    private Inspector(OwnClasses classes, AllowList allowed) {
        this.classes = classes;
        this.allowed = allowed;
    }

    /** The first on each line. */
    static List<CodeError> refusals(OwnClasses classes, AllowList allowed) {
        Inspector inspector = new Inspector(classes, allowed);
        classes.all().forEach(inspector::inspect);
        return List.copyOf(inspector.errors.values());
    }

    private void inspect(ClassNode type) {
        int firstLine = type.methods.stream()
                .mapToInt(method -> lineAt(method.instructions.getFirst()))
                .filter(line -> line > 0)
                .min()
                .orElse(0);
        if (type.name.contains("/") || type.superName == null) {
            refuse(firstLine, "package");
            return;
        }
        Stream.concat(Stream.of(type.superName), type.interfaces.stream())
                .filter(name -> !classes.has(name) && !SUPERTYPES.matcher(name).matches())
                .forEach(name -> refuse(firstLine, name.contains("Thread") ? name : "extends " + name));
        for (MethodNode method : type.methods) {
            inspect(type, method, Math.max(firstLine, lineAt(method.instructions.getFirst())));
        }
    }

    private void inspect(ClassNode type, MethodNode method, int firstLine) {
        if ((method.access & Opcodes.ACC_NATIVE) != 0) {
            refuse(firstLine, "native");
        } else if ((method.access & Opcodes.ACC_SYNCHRONIZED) != 0) {
            refuse(firstLine, "synchronized");
        } else if ((method.name + method.desc).equals("finalize()V")) {
            refuse(firstLine, type.name + ".finalize");
        }
        if (Rewriter.isValueOf(type, method)) {
            return; // Its body is replaced.
        }
        for (Block block : Block.of(method)) {
            int line = block.line() == 0 ? firstLine : block.line();
            block.instructions().forEach(instruction -> inspect(instruction, line));
            block.catches().stream()
                    .filter(caught -> !CATCHABLE.matcher(caught).matches())
                    .forEach(caught -> refuse(line, caught.isEmpty() ? "finally" : "catch (" + caught + ")"));
        }
    }

    private void inspect(AbstractInsnNode instruction, int line) {
        if (instruction instanceof MethodInsnNode call) {
            inspect(call, line);
        } else if (instruction instanceof FieldInsnNode field) {
            boolean isStatic = field.getOpcode() == Opcodes.GETSTATIC || field.getOpcode() == Opcodes.PUTSTATIC;
            boolean isOwn = isStatic ? classes.staticField(field).isPresent() : classes.has(field.owner);
            boolean reads = field.getOpcode() == Opcodes.GETSTATIC;
            if (!isOwn
                    && !(reads
                            && allowed.cost(field.owner, field.name, field.desc).isPresent())) {
                refuse(line, field.owner + "." + field.name);
            }
        } else if (instruction instanceof InvokeDynamicInsnNode call) {
            String bootstrap = MethodReferences.bootstrap(call);
            if (!bootstrap.equals(MethodReferences.LAMBDA_FACTORY) && !bootstrap.equals(RECORD_METHODS)) {
                refuse(line, bootstrap);
            }
        } else if (instruction instanceof LdcInsnNode constant) {
            if (constant.cst instanceof Type type) {
                refuse(line, type.getClassName() + ".class");
            } else if (constant.cst instanceof String text && text.length() > Meter.LONGEST_TEXT) {
                errors.putIfAbsent(
                        line,
                        CodeError.at(CodeError.Kind.REFUSED, line, Text.of("guard.refused.text", Meter.LONGEST_TEXT)));
            }
        } else if (instruction.getOpcode() == Opcodes.MONITORENTER) {
            refuse(line, "synchronized");
        }
    }

    private void inspect(MethodInsnNode call, int line) {
        boolean isStatic = call.getOpcode() == Opcodes.INVOKESTATIC;
        List<String> owners = classes.outsideOwners(call.owner, call.name, call.desc);
        boolean isAllowed = owners.isEmpty()
                || owners.stream()
                        .anyMatch(owner ->
                                allowed.cost(owner, call.name, call.desc).isPresent()
                                        || AllowList.substitute(owner, call.name, call.desc, isStatic)
                                                .isPresent());
        if (!isAllowed) {
            refuse(line, owners.get(0) + "." + call.name);
        }
    }

    /** The first line from an instruction on, or 0. */
    private static int lineAt(@Nullable AbstractInsnNode from) {
        for (AbstractInsnNode next = from; next != null; next = next.getNext()) {
            if (next instanceof LineNumberNode number) {
                return number.line;
            }
        }
        return 0;
    }

    private void refuse(int line, String used) {
        errors.putIfAbsent(line, CodeError.at(CodeError.Kind.REFUSED, line, Refusal.of(used.replace('/', '.'))));
    }
}
