package glassroom.guard.bytecode;

import glassroom.guard.runtime.CountedDeque;
import glassroom.guard.runtime.CountedHeap;
import glassroom.guard.runtime.CountedList;
import glassroom.guard.runtime.CountedMap;
import glassroom.guard.runtime.CountedSet;
import glassroom.guard.runtime.CountedSortedSet;
import glassroom.guard.runtime.CountedStack;
import glassroom.guard.runtime.Replaces;
import glassroom.guard.runtime.Substitutes;
import glassroom.guard.runtime.ValueMethods;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.objectweb.asm.Type;

/** What a learner's code may use outside itself: {@code guard/allowed.txt}, the substitutes, and an exercise's types. */
public final class AllowList {
    /** What a use costs, beyond a flat rate. */
    enum Cost {
        FLAT,
        LENGTHS,
        SIZES
    }

    /** The JDK's collections, and the counted ones that stand in for them. */
    static final Map<String, Class<?>> STAND_INS = Map.of(
            "java/util/ArrayList", CountedList.class,
            "java/util/LinkedList", CountedDeque.class,
            "java/util/ArrayDeque", CountedDeque.class,
            "java/util/Stack", CountedStack.class,
            "java/util/PriorityQueue", CountedHeap.class,
            "java/util/HashMap", CountedMap.class,
            "java/util/LinkedHashMap", CountedMap.class,
            "java/util/HashSet", CountedSet.class,
            "java/util/LinkedHashSet", CountedSet.class,
            "java/util/TreeSet", CountedSortedSet.class);

    private static final String OBJECT = "java/lang/Object";
    private static final Pattern ENTRY = Pattern.compile("([^:]+):(.*?)(?=\\n\\S|\\z)", Pattern.DOTALL);
    private static final Map<String, List<String>> MEMBERS = read();
    private static final List<Method> SUBSTITUTES = Stream.of(Substitutes.class, ValueMethods.class)
            .flatMap(type -> Stream.of(type.getMethods()))
            .filter(method -> method.isAnnotationPresent(Replaces.class))
            .toList();

    private final List<Class<?>> types;

    /** Takes an exercise's types, of which every public member is allowed. */
    public AllowList(List<Class<?>> types) {
        this.types = types;
    }

    /** Whether a member is allowed under any descriptor, for the reference. */
    public boolean lists(Class<?> type, String name) {
        return types.contains(type)
                || members(Type.getInternalName(type)).stream()
                        .anyMatch(member -> member.split("[(+*]", -1)[0].equals(name));
    }

    /** Empty if it is not allowed. */
    Optional<Cost> cost(String owner, String name, String descriptor) {
        boolean isCompared = name.equals("equals") && descriptor.equals("(Ljava/lang/Object;)Z");
        if (isCompared || (owner.startsWith("[") && name.equals("clone"))) {
            return Optional.of(Cost.FLAT);
        } else if (isExercises(owner)) {
            return name.equals("valueOf") || isDeclared(owner, name)
                    ? Optional.of(Cost.FLAT)
                    : cost("java/lang/Enum", name, descriptor);
        }
        return members(owner).stream()
                .filter(member -> matches(member.replaceAll("[+*]$", ""), name, descriptor))
                .filter(member -> !name.equals("<init>") || standInHas(owner, descriptor))
                .findFirst()
                .map(member -> member.endsWith("*") ? Cost.SIZES : member.endsWith("+") ? Cost.LENGTHS : Cost.FLAT);
    }

    /** The method to call in place of another, if it has one. */
    static Optional<Method> substitute(String owner, String name, String descriptor, boolean isStatic) {
        boolean isObjects = !isStatic && (name + descriptor).matches("hashCode[(][)]I|toString[(][)].*");
        String type = isObjects ? OBJECT : owner;
        List<Type> given = new ArrayList<>(isStatic ? List.of() : List.of(Type.getObjectType(type)));
        given.addAll(List.of(Type.getArgumentTypes(descriptor)));
        return SUBSTITUTES.stream()
                .filter(method -> replaces(method, type, name))
                .filter(method -> method.isVarArgs()
                        || List.of(Type.getArgumentTypes(method)).equals(given))
                .findFirst();
    }

    private static boolean replaces(Method method, String owner, String name) {
        Replaces replaces = method.getAnnotation(Replaces.class);
        return name.equals(replaces.name().isEmpty() ? method.getName() : replaces.name())
                && Stream.of(replaces.value()).map(Type::getInternalName).anyMatch(owner::equals);
    }

    private boolean isExercises(String owner) {
        return types.stream().map(Type::getInternalName).anyMatch(owner::equals);
    }

    private boolean isDeclared(String owner, String name) {
        return name.equals("<init>")
                || types.stream()
                        .filter(type -> Type.getInternalName(type).equals(owner))
                        .flatMap(type -> Stream.<java.lang.reflect.Member>concat(
                                Stream.of(type.getDeclaredMethods()), Stream.of(type.getDeclaredFields())))
                        .anyMatch(member -> member.getName().equals(name) && Modifier.isPublic(member.getModifiers()));
    }

    private static boolean standInHas(String owner, String constructor) {
        Class<?> standIn = STAND_INS.get(owner);
        return standIn == null
                || Stream.of(standIn.getConstructors())
                        .map(Type::getConstructorDescriptor)
                        .anyMatch(constructor::equals);
    }

    private static boolean matches(String member, String name, String descriptor) {
        return member.contains("(") ? (name + descriptor).startsWith(member) : name.equals(member);
    }

    private static List<String> members(String owner) {
        return MEMBERS.getOrDefault(owner, MEMBERS.getOrDefault(owner.replaceAll("[^/]+$", "*"), List.of()));
    }

    private static Map<String, List<String>> read() {
        Map<String, List<String>> members = new LinkedHashMap<>();
        try {
            String text = IOUtils.resourceToString("/guard/allowed.txt", StandardCharsets.UTF_8);
            for (Matcher entry = ENTRY.matcher(text.replaceAll("#.*", "")); entry.find(); ) {
                for (String type : words(entry.group(1))) {
                    members.computeIfAbsent(type.replace('.', '/'), fresh -> new ArrayList<>())
                            .addAll(words(entry.group(2)));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return members;
    }

    private static List<String> words(String text) {
        return List.of(text.strip().split("\\s+"));
    }
}
