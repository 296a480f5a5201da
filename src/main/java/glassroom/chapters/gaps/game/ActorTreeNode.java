package glassroom.chapters.gaps.game;

import glassroom.chapters.gaps.gap.ActorKind;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.settings.Setting;
import glassroom.text.Names;
import java.util.Optional;
import java.util.stream.Stream;

/** Something that can be pressed in the tree of actors and components. */
public record ActorTreeNode(ActorKind kind, Control control) {
    /** What can be pressed in an actor's column. */
    public enum Control {
        ACTOR,
        GAP_JUMP,
        GAP_JUMP_SWITCH,
        EDGE_TURN_SWITCH
    }

    static Optional<ActorTreeNode> pressed(Gesture gesture) {
        return ActorKind.ALL.stream()
                .flatMap(kind -> Stream.of(Control.values()).map(control -> new ActorTreeNode(kind, control)))
                .filter(node -> gesture.equals(new Gesture.Action(node.id())))
                .findFirst();
    }

    public String id() {
        return kind.id() + "-" + Names.of(control);
    }

    /** The setting that this node switches, if it is a switch. */
    public Optional<Setting<Boolean>> attachment() {
        return switch (control) {
            case GAP_JUMP_SWITCH -> Optional.of(GapsSettings.of(kind).gapJump());
            case EDGE_TURN_SWITCH -> Optional.of(GapsSettings.of(kind).body().edgeTurn);
            case ACTOR, GAP_JUMP -> Optional.empty();
        };
    }
}
