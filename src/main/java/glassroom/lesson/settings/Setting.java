package glassroom.lesson.settings;

import glassroom.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * One named input of a lesson. The settings panel, the command line, files and undo all derive from this. A topic and
 * its game share a setting by listing the same one.
 *
 * @param owner the lesson whose bundle names it, as {@code OWNER.setting.NAME}
 */
public record Setting<T>(String owner, String name, Type<T> type, T initial, Effect effect, Place place) {
    /** What a change does to a running game. */
    public enum Effect {
        /** It applies from this tick on. */
        RULE,
        /** The game starts again. */
        START,
        /** Only the picture reads it, so it is no part of the history. */
        VIEW
    }

    /** Where the window offers it. */
    public enum Place {
        PANEL,
        /** Always in sight, beside the picture. */
        TOOLBAR,
        /** A flag in the menu of things to show. */
        OVERLAYS,
        /** Nowhere: it is edited on the picture, or typed on the command line. */
        HIDDEN
    }

    public static <T> Setting<T> of(String owner, String name, Type<T> type, T initial) {
        return new Setting<>(owner, name, type, initial, Effect.RULE, Place.PANEL);
    }

    public static Setting<Boolean> overlay(String owner, String name, boolean shown) {
        return new Setting<>(owner, name, Types.FLAG, shown, Effect.VIEW, Place.OVERLAYS);
    }

    public Setting<T> having(Effect newEffect) {
        return new Setting<>(owner, name, type, initial, newEffect, place);
    }

    public Setting<T> in(Place newPlace) {
        return new Setting<>(owner, name, type, initial, effect, newPlace);
    }

    public Text title() {
        return Text.of(owner + ".setting." + name);
    }

    /** The name of one option of a {@link Type.Choice}. */
    public Text title(T option) {
        return Text.of(owner + ".setting." + name + "." + type.format(option));
    }

    /** Hashes the name alone, because the initial value may be a whole map. */
    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Setting<?> setting && name.equals(setting.name) && owner.equals(setting.owner);
    }
}
