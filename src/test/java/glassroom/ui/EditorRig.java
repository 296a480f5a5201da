package glassroom.ui;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.playback.Draft;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuButton;
import org.fxmisc.richtext.StyledTextArea;

/** A window whose Code page is used as a learner would. */
abstract class EditorRig extends WindowRig {
    /** Opens the Code page, and presses Edit. */
    void edit() {
        clickOn("#topic-code");
        settle();
        clickOn("#edit");
        awaitCompiled();
    }

    /** Picks one of the ways in from the menu with this id. */
    void start(String menu, String way) {
        settle();
        MenuButton button = read(() -> lookup(menu).queryAs(MenuButton.class));
        interact(button::show);
        interact(() -> {
            button.hide();
            button.getItems().stream()
                    .filter(item -> ("start-" + way).equals(item.getId()))
                    .findFirst()
                    .orElseThrow()
                    .fire();
        });
        settle();
    }

    StyledTextArea<?, ?> area(String query) {
        return lookup(query).query();
    }

    String source() {
        settle();
        return read(() -> area("#editor").getText());
    }

    /** Selects some words in the editor, and types over them. */
    void retype(String words, String typed) {
        int start = source().indexOf(words);
        assertThat(start).as(words).isNotNegative();
        interact(() -> {
            area("#editor").requestFocus();
            area("#editor").selectRange(start, start + words.length());
        });
        write(typed, 1);
    }

    int lineOf(String words) {
        String source = source();
        return source.substring(0, source.indexOf(words)).split("\n", -1).length;
    }

    Optional<Draft> draft() {
        return bench().code().draft(bench().topicState().topic());
    }

    void awaitCompiled() {
        await(() -> draft().filter(Draft::isCompiled).isPresent());
        settle();
    }

    /** All the words within a node. */
    String words(String query) {
        settle();
        return read(() -> lookup(query).query().lookupAll("*").stream()
                .filter(Labeled.class::isInstance)
                .map(node -> ((Labeled) node).getText())
                .collect(Collectors.joining("\n")));
    }

    /** The classes of what stands to the left of a line. */
    List<String> gutter(int line) {
        settle();
        return read(() -> List.copyOf(lookup("#gutter-" + line).query().getStyleClass()));
    }

    boolean shows(String query) {
        settle();
        return read(() -> lookup(query)
                .tryQuery()
                .filter(node ->
                        Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible))
                .isPresent());
    }
}
