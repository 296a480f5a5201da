package glassroom.chapters.gaps.gap;

import glassroom.math.Vec;
import glassroom.picture.Role;
import glassroom.text.Names;
import glassroom.text.Text;
import java.util.List;

/** The three actors. They differ only in their size and in the components attached to them. */
public enum ActorKind {
    PLAYER(24, 32),
    WALKER(24, 32),
    PLATFORM(48, 16);

    public static final List<ActorKind> ALL = List.of(values());

    private final double width;
    private final double height;

    ActorKind(double width, double height) {
        this.width = width;
        this.height = height;
    }

    public Vec size() {
        return new Vec(width, height);
    }

    public String id() {
        return Names.of(this);
    }

    public Text title() {
        return Text.of("gap.setting.actor." + id());
    }

    public Role role() {
        return switch (this) {
            case PLAYER -> Role.PRIMARY;
            case WALKER -> Role.SECONDARY;
            case PLATFORM -> Role.COOL;
        };
    }
}
