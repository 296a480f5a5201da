package glassroom.playback;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.chapters.Chapters;
import glassroom.chapters.bullets.game.BulletsGame;
import glassroom.chapters.bullets.game.BulletsState;
import glassroom.chapters.bullets.lead.LeadTopic;
import glassroom.interaction.Caption;
import glassroom.lesson.Chapter;
import glassroom.lesson.Topic;
import glassroom.lesson.input.Key;
import glassroom.lesson.input.Keys;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.playback.recording.Frame;
import glassroom.playback.recording.Input;
import glassroom.text.Text;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class GameSwitchTest {
    @TestFactory
    Stream<DynamicTest> aTopicThatNeedsASwitchSaysSoAndShowingAPitfallTurnsItOn() {
        return Chapters.ALL.stream()
                .flatMap(chapter -> chapter.topics().stream()
                        .flatMap(topic -> topic.gameSwitch().stream()
                                .map(flag -> DynamicTest.dynamicTest(topic.id(), () -> check(chapter, topic, flag)))));
    }

    private static void check(Chapter chapter, Topic<?, ?> topic, Setting<Boolean> flag) {
        assertThat(chapter.game().settings()).contains(flag);
        Workbench bench = Benches.on(chapter.game(), Setup.DEFAULTS);
        bench.topics().select(topic);
        bench.topics().setFollowing(true);
        assertThat(Caption.aside(bench)).isEqualTo(Text.of("app.follow.switchedOff", flag.title()));

        bench.topics().step(stepper -> stepper.seek(0));
        bench.topics().step(stepper -> stepper.jump(1));
        assertThat(Benches.stepView(bench).isLast()).isTrue();
        assertThat(Caption.aside(bench)).isEqualTo(Text.of("app.follow.switchedOff", flag.title()));

        for (Pitfall pitfall : topic.pitfalls()) {
            assertThat(bench.settings().demonstrate(pitfall).isPresent())
                    .isEqualTo(chapter.game().pitfalls().contains(pitfall));
            assertThat(bench.playback().setup().get(flag))
                    .isEqualTo(chapter.game().pitfalls().contains(pitfall));
            bench.undo();
            assertThat(bench.playback().setup().get(flag)).isFalse();
        }
    }

    @Test
    void showingALeadPitfallFiresAWrongShotAtOnce() {
        for (Pitfall pitfall : LeadTopic.TOPIC.pitfalls()) {
            Workbench bench = Benches.on(BulletsGame.GAME, Setup.DEFAULTS);
            bench.topics().select(LeadTopic.TOPIC);
            bench.settings().demonstrate(pitfall);

            assertThat(((BulletsState) bench.playback().frame().state()).isSandbox())
                    .isTrue();
            Frame<BulletsState> frame = Frame.first(
                            BulletsGame.GAME, bench.playback().setup())
                    .after(new Input.Keyboard(Keys.pressing(Key.RIGHT)), event -> {})
                    .next(event -> {});
            assertThat(frame.state().emitter().ghosts()).hasSize(1);
        }
    }
}
