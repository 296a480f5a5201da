package glassroom.guard.bytecode;

import glassroom.guard.runtime.Substitutes;
import glassroom.guard.tracing.TracedMethod;
import glassroom.lesson.code.CodeError;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Makes a learner's class files fit to load: counted, repeatable, and with no state of their own. */
public final class Rewriter {
    /** The new name of a class's static initialiser, which now runs for each call that needs it. */
    public static final String INITIALISER = "initialise-statics";

    /**
     * One class, ready to load.
     *
     * @param statics the names and descriptors of the static fields that it had
     */
    @SuppressWarnings("ArrayRecordComponent") // Class files are never compared.
    public record ClassFile(String name, byte[] bytes, Map<String, String> statics) {}

    /** All the classes of a source, with the methods and the lines that report to the stepper. */
    public record Variant(List<ClassFile> classes, List<TracedMethod> methods, Set<Integer> lines) {}

    private final List<byte[]> files;
    private final AllowList allowed;
    private final List<String> source;

    public Rewriter(List<byte[]> files, AllowList allowed, String source) {
        this.files = files;
        this.allowed = allowed;
        this.source = source.lines().toList();
    }

    /** Nothing may be rewritten or loaded unless this is empty. */
    public List<CodeError> refusals() {
        return Inspector.refusals(read(), allowed);
    }

    /** A traced variant reports its lines and variables too, which makes it much slower. */
    public Variant variant(boolean traced) {
        OwnClasses classes = read();
        List<TracedMethod> methods = new ArrayList<>();
        Set<Integer> lines = new LinkedHashSet<>();
        for (ClassNode type : classes.all()) {
            for (MethodNode method : type.methods) {
                if (isValueOf(type, method)) {
                    rewriteValueOf(type, method);
                } else if (method.instructions.size() > 0) {
                    List<Block> blocks = Block.of(method);

                    if (traced && LineReporting.isWritten(type, method, blocks, source)) {
                        LineReporting reporting = new LineReporting(method, blocks);
                        methods.add(reporting.describe(type, classes.all().indexOf(type), source));
                        blocks.forEach(block -> lines.add(block.line()));
                        reporting.addEntry(methods.size() - 1);
                        blocks.forEach(reporting::addTo);
                    }
                    meter(method, blocks, classes);
                }
            }
        }
        return new Variant(
                classes.all().stream().map(type -> write(type, classes)).toList(), methods, lines);
    }

    private OwnClasses read() {
        OwnClasses classes = new OwnClasses(files);
        classes.all().forEach(MethodReferences::spellOut);
        return classes;
    }

    private void meter(MethodNode method, List<Block> blocks, OwnClasses classes) {
        Metering metering = new Metering(method, classes);
        Redirection redirection = new Redirection(method, classes, allowed);
        blocks.forEach(metering::addTo);
        blocks.forEach(block -> block.instructions().forEach(redirection::apply));
        metering.addEntry();
    }

    static boolean isValueOf(ClassNode type, MethodNode method) {
        return type.superName.equals("java/lang/Enum")
                && (method.name + method.desc).equals("valueOf(Ljava/lang/String;)L" + type.name + ";");
    }

    private static void rewriteValueOf(ClassNode type, MethodNode method) {
        method.instructions.clear();
        method.localVariables = null;
        Insertion body = Insertion.into(method);
        body.visitMethodInsn(Opcodes.INVOKESTATIC, type.name, "values", "()[L" + type.name + ";", false);
        body.load(Insertion.OBJECT, 0).call(Substitutes.class, "static Enum constant(Enum[], String)");
        body.checkCast(Type.getObjectType(type.name));
        body.visitInsn(Opcodes.ARETURN);
        body.atStart();
    }

    private static ClassFile write(ClassNode type, OwnClasses classes) {
        Map<String, String> statics = new LinkedHashMap<>();
        OwnClasses.statics(type).forEach(field -> statics.put(field.name, field.desc));
        type.methods.stream().filter(method -> method.name.equals("<clinit>")).forEach(method -> {
            method.name = INITIALISER;
            method.access = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC;
        });
        Map<String, String> standIns = new LinkedHashMap<>();
        AllowList.STAND_INS.forEach((name, standIn) -> standIns.put(name, Type.getInternalName(standIn)));
        ClassWriter writer = classes.writer();
        type.accept(new ClassRemapper(writer, new SimpleRemapper(Opcodes.ASM9, standIns)));
        return new ClassFile(type.name, writer.toByteArray(), statics);
    }
}
