package glassroom.ui.glossary;

import glassroom.glossary.Glossary;
import glassroom.glossary.Mention;
import glassroom.glossary.Term;
import glassroom.glossary.TermFinder;
import glassroom.ui.controls.Appearance;
import glassroom.ui.documents.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.shape.Path;
import javafx.scene.text.Text;

/** Reads terms off the window's own nodes, so that no control has to declare any. */
record ShownTerms(Workspace workspace, Appearance appearance) {
    Glossary glossary() {
        return Glossary.in(appearance.preferences().language);
    }

    /** The ids of the topic on show and of its game. */
    List<String> lessons() {
        return List.of(
                workspace.bench().topicState().topic().id(),
                workspace.bench().chapter().game().id());
    }

    TermFinder finder() {
        return glossary().finder(lessons());
    }

    /** Every term that is visible in a node or below it, once each. */
    List<Term> under(Node node) {
        return all(node).distinct().toList();
    }

    Stream<Term> in(String text) {
        return finder().mentions(text).stream().map(Mention::term);
    }

    /** The term at a point of the node that the mouse is over. */
    Optional<TermSpot> at(Node picked, Point2D inScene) {
        if (picked instanceof Text text) {
            int index = text.hitTest(text.sceneToLocal(inScene)).getCharIndex();
            return finder().mentions(text.getText()).stream()
                    .filter(mention -> mention.covers(index))
                    .findFirst()
                    .map(mention -> spot(text, mention))
                    .filter(spot -> spot.onScreen().contains(text.localToScreen(text.sceneToLocal(inScene))));
        }
        return PictureTerms.of(picked)
                .or(() -> Optional.ofNullable(picked.getParent()).flatMap(PictureTerms::of))
                .flatMap(picture -> picture.at(inScene));
    }

    private static TermSpot spot(Text text, Mention mention) {
        Path outline = new Path(text.rangeShape(mention.start(), mention.end()));
        return new TermSpot(
                mention.term(), mention.spellingIn(text.getText()), text.localToScreen(outline.getLayoutBounds()));
    }

    private Stream<Term> all(Node node) {
        if (!node.isVisible()) {
            return Stream.empty();
        } else if (node instanceof Text text) {
            return in(text.getText());
        } else if (node instanceof Parent parent) {
            return PictureTerms.of(node)
                    .map(PictureTerms::terms)
                    .orElseGet(() -> parent.getChildrenUnmodifiable().stream().flatMap(this::all));
        }
        return Stream.empty();
    }
}
