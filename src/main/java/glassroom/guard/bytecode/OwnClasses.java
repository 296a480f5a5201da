package glassroom.guard.bytecode;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.ClassUtils;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;

/** The classes that one source compiled to, as trees to inspect and rewrite. */
final class OwnClasses {
    /** A static field, by its class's number and its own. */
    record StaticField(int owner, int index) {}

    private final Map<String, ClassNode> byName = new LinkedHashMap<>();

    OwnClasses(List<byte[]> files) {
        for (byte[] file : files) {
            ClassNode node = new ClassNode();
            new ClassReader(file).accept(node, ClassReader.SKIP_FRAMES);
            byName.put(node.name, node);
        }
    }

    List<ClassNode> all() {
        return List.copyOf(byName.values());
    }

    boolean has(String name) {
        return byName.containsKey(name);
    }

    static List<FieldNode> statics(ClassNode type) {
        return type.fields.stream()
                .filter(field -> (field.access & Opcodes.ACC_STATIC) != 0)
                .toList();
    }

    /** Empty for a field that is not the learner's. */
    Optional<StaticField> staticField(FieldInsnNode use) {
        for (String name : withSupertypes(use.owner)) {
            ClassNode type = byName.get(name);
            int index = type == null
                    ? -1
                    : statics(type).stream().map(field -> field.name).toList().indexOf(use.name);
            if (index >= 0) {
                return Optional.of(new StaticField(all().indexOf(type), index));
            }
        }
        return Optional.empty();
    }

    /** Where a method may be declared outside the learner's classes. Empty if one of those declares it. */
    List<String> outsideOwners(String owner, String name, String descriptor) {
        List<String> types = withSupertypes(owner);
        boolean isOwn = types.stream()
                .map(byName::get)
                .filter(Objects::nonNull)
                .flatMap(type -> type.methods.stream())
                .anyMatch(method -> method.name.equals(name) && method.desc.equals(descriptor));
        return isOwn ? List.of() : types.stream().filter(type -> !has(type)).toList();
    }

    /** Up to the first that is not the learner's, on each way up. */
    private List<String> withSupertypes(String name) {
        Set<String> types = new LinkedHashSet<>(List.of(name));
        List<String> waiting = new ArrayList<>(types);
        for (int next = 0; next < waiting.size(); next++) {
            ClassNode type = byName.get(waiting.get(next));
            if (type != null) {
                Stream.concat(Stream.of(type.superName), type.interfaces.stream())
                        .filter(types::add)
                        .forEach(waiting::add);
            }
        }
        return waiting;
    }

    /** Works out stack frames, for which it must know the learner's classes before they are loaded. */
    ClassWriter writer() {
        return new ClassWriter(ClassWriter.COMPUTE_FRAMES) {
            @Override
            protected String getCommonSuperClass(String one, String other) {
                List<String> common = superclasses(one);
                common.retainAll(superclasses(other));
                return common.isEmpty() ? "java/lang/Object" : common.get(0);
            }
        };
    }

    private List<String> superclasses(String name) {
        List<String> names = new ArrayList<>(List.of(name));
        ClassNode own = byName.get(name);
        try {
            names.addAll(
                    own != null
                            ? superclasses(own.superName)
                            : ClassUtils.getAllSuperclasses(ClassUtils.getClass(
                                            getClass().getClassLoader(), name.replace('/', '.'), false))
                                    .stream()
                                    .map(Type::getInternalName)
                                    .toList());
        } catch (ClassNotFoundException missing) {
            throw new TypeNotPresentException(name, missing);
        }
        return names;
    }
}
