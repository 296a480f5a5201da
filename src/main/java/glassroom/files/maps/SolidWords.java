package glassroom.files.maps;

import glassroom.text.Names;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The names by which map makers mark a layer or a property as solid. */
final class SolidWords {
    private static final Pattern WORD = Pattern.compile("\\p{Lu}?\\p{Ll}+|\\p{Lu}+(?!\\p{Ll})|[\\p{Lo}\\p{Lm}]+");
    private static final Pattern SOLID = Pattern.compile("(wall|collision|collider?|collidable|obstacle|solid|barrier"
            + "|blocker)s?(layer)?|colliding|blocked|blocking|impassable|unwalkable"
            + "|.*(壁|かべ|カベ|障害物|衝突|衝突判定|当たり判定|コリジョン|通行不可)(レイヤー?)?");

    /** Words that say only what holds the solid things. */
    private static final Pattern FILLER = Pattern.compile(
            "(layer|tile|object|shape|rect|rectangle|polygon|map|mask|area|zone|grid)s?|box(es)?|レイヤー?");

    private static final Pattern DENIAL = Pattern.compile(
            "no|non|not|without|fake|back|background|bg|behind|above|below|over|under|on|deco.*|shadows?|.*背景.*");

    private SolidWords() {}

    /** The last word decides: "Stone walls" and "Collision layer 2" are solid, but "Wall lamps" is not. */
    static boolean name(String name) {
        List<String> words = words(name);
        return !words.isEmpty() && SOLID.matcher(words.get(words.size() - 1)).matches() && !deny(name);
    }

    /** Whether a name such as "No collision" or "Background walls" says that its things are not in the way. */
    static boolean deny(String name) {
        return words(name).stream().anyMatch(DENIAL.asMatchPredicate());
    }

    static boolean property(String name, String value) {
        return List.of("true", "1", "yes").contains(value.strip().toLowerCase(Locale.ROOT)) && name(name);
    }

    private static List<String> words(String name) {
        return WORD.matcher(Names.tidy(name))
                .results()
                .map(word -> word.group().toLowerCase(Locale.ROOT))
                .filter(FILLER.asMatchPredicate().negate())
                .toList();
    }
}
