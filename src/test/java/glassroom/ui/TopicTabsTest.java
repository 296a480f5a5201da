package glassroom.ui;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.chapters.bullets.BulletsChapter;
import glassroom.chapters.bullets.pattern.PatternTopic;
import glassroom.files.scenes.Launch;
import glassroom.lesson.Topic;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** The longest row of tabs: the Bullets topics and the open-ended pattern. */
class TopicTabsTest extends WindowRig {
    @Override
    Launch opening() {
        return opening("bullets");
    }

    @Test
    void everyTabIsClearOfTheButtonsInEachArrangement() {
        interact(() -> bench().topics().select(PatternTopic.TOPIC));
        for (KeyCode arrangement : List.of(KeyCode.F8, KeyCode.F9, KeyCode.F5)) {
            push(arrangement);
            settle();
            for (Topic<?, ?> topic : BulletsChapter.CHAPTER.allTopics()) {
                assertThat(place("#topic-" + topic.id()).getMaxX())
                        .isLessThanOrEqualTo(place("#examples").getMinX());
            }
        }
    }

    private Bounds place(String query) {
        Node node = lookup(query).query();
        return read(() -> node.localToScene(node.getLayoutBounds()));
    }
}
