package glassroom.guard.bytecode;

import glassroom.guard.runtime.Counted;
import glassroom.guard.runtime.Meter;
import glassroom.guard.runtime.StaticFields;
import glassroom.guard.runtime.ValueMethods;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Sends a method's uses of static fields, of the JDK and of our code by way of the runtime. */
final class Redirection {
    /** The results that {@link Counted#result} does something with. */
    private static final Pattern COUNTED =
            Pattern.compile("\\[.*|Ljava/(lang/String(Builder)?|util/(List|Comparator|Optional|stream/\\w*Stream));");

    private final MethodNode method;
    private final OwnClasses classes;
    private final AllowList allowed;

    Redirection(MethodNode method, OwnClasses classes, AllowList allowed) {
        this.method = method;
        this.classes = classes;
        this.allowed = allowed;
    }

    void apply(AbstractInsnNode instruction) {
        if (instruction instanceof FieldInsnNode field
                && (field.getOpcode() == Opcodes.GETSTATIC || field.getOpcode() == Opcodes.PUTSTATIC)) {
            classes.staticField(field).ifPresent(own -> redirect(field, own));
        } else if (instruction instanceof MethodInsnNode call) {
            redirect(call);
        } else if (instruction instanceof InvokeDynamicInsnNode call
                && MethodReferences.bootstrap(call).equals(Inspector.RECORD_METHODS)
                && !call.name.equals("equals")) {
            inherited(call.name).inPlaceOf(call);
        }
    }

    private void redirect(FieldInsnNode use, OwnClasses.StaticField field) {
        Insertion added = Insertion.into(method);
        Type type = Type.getType(use.desc);
        if (use.getOpcode() == Opcodes.GETSTATIC) {
            added.meter()
                    .numbers(field.owner(), field.index())
                    .call(StaticFields.class, "static Object get(Meter, int, int)")
                    .unbox(type);
        } else {
            added.valueOf(type);
            added.meter()
                    .numbers(field.owner(), field.index())
                    .call(StaticFields.class, "static void put(Object, Meter, int, int)");
        }
        added.inPlaceOf(use);
    }

    private void redirect(MethodInsnNode call) {
        List<String> owners = classes.outsideOwners(call.owner, call.name, call.desc);
        boolean isSuper = call.getOpcode() == Opcodes.INVOKESPECIAL;
        // An interface may declare these, and leave them to Object.
        boolean isObjects = call.getOpcode() != Opcodes.INVOKESTATIC
                && call.desc.startsWith("()")
                && call.name.matches("hashCode|toString");
        if (owners.isEmpty() && (isSuper || !isObjects)) {
            return;
        }
        countResult(call);
        String owner = owners.isEmpty() ? call.owner : owners.get(0);
        Optional<Method> substitute =
                AllowList.substitute(owner, call.name, call.desc, call.getOpcode() == Opcodes.INVOKESTATIC);
        if (isSuper && isObjects) {
            inherited(call.name).inPlaceOf(call);
        } else if (substitute.isPresent()) {
            substitute(call, substitute.get());
        } else {
            allowed.cost(owner, call.name, call.desc)
                    .filter(cost -> cost != AllowList.Cost.FLAT)
                    .ifPresent(cost -> chargeArguments(call, cost));
            // StrictMath gives the very bits that our own trigonometry does, on every machine.
            call.owner = call.owner.equals("java/lang/Math") ? "java/lang/StrictMath" : call.owner;
        }
    }

    private Insertion inherited(String name) {
        return Insertion.into(method)
                .call(
                        ValueMethods.class,
                        name.equals("hashCode")
                                ? "static int inheritedHashCode(Object)"
                                : "static String inheritedToString(Object)");
    }

    private void substitute(MethodInsnNode call, Method substitute) {
        Insertion added = Insertion.into(method);
        if (substitute.isVarArgs() && !call.desc.startsWith("([")) {
            added.pack(Insertion.OBJECT, added.spill(List.of(Type.getArgumentTypes(call.desc))));
        }
        added.invokeStatic(
                Type.getType(substitute.getDeclaringClass()), org.objectweb.asm.commons.Method.getMethod(substitute));
        added.inPlaceOf(call);
    }

    private void chargeArguments(MethodInsnNode call, AllowList.Cost cost) {
        List<Type> types = new ArrayList<>(List.of(Type.getArgumentTypes(call.desc)));
        if (call.getOpcode() == Opcodes.INVOKEVIRTUAL && !call.name.equals("append")) {
            types.add(0, Insertion.OBJECT);
        }
        Insertion added = Insertion.into(method);
        List<Runnable> arguments = added.spill(types);
        for (int index = 0; index < types.size(); index++) {
            if (types.get(index).getSort() >= Type.ARRAY) {
                added.meter();
                arguments.get(index).run();
                added.call(Meter.class, "void weigh(Object)");
            } else if (types.get(index).getSort() == Type.INT && cost == AllowList.Cost.SIZES) {
                added.meter();
                arguments.get(index).run();
                added.numbers(Integer.BYTES).call(Meter.class, "void allocate(int, int)");
            }
        }
        arguments.forEach(Runnable::run);
        added.before(call);
    }

    private void countResult(MethodInsnNode call) {
        Type result = Type.getReturnType(call.desc);
        if (COUNTED.matcher(result.getDescriptor()).matches() || call.name.equals("clone")) {
            Insertion added = Insertion.into(method);
            if (call.owner.startsWith("glassroom/algo/")) {
                added.call(Counted.class, "static Object readOnly(Object)");
            }
            added.meter().call(Counted.class, "static Object result(Object, Meter)");
            added.checkCast(result);
            added.after(call);
        }
    }
}
