package glassroom.chapters.bullets.game;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.chapters.bullets.lead.LeadTopic;
import glassroom.contract.Exercises;
import glassroom.contract.StrictSurface;
import glassroom.lesson.Call;
import glassroom.lesson.Event;
import glassroom.lesson.Implementations;
import glassroom.lesson.Run;
import glassroom.lesson.Why;
import glassroom.lesson.input.Key;
import glassroom.lesson.input.Keys;
import glassroom.lesson.settings.Setup;
import glassroom.math.Vec;
import glassroom.playback.recording.Frame;
import glassroom.playback.recording.Input;
import glassroom.text.Language;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BulletsLeadTest {
    private static final BulletsGame GAME = BulletsGame.GAME;
    private static final String ONE_SHOT =
            "mode=sandbox aimed=true count=1 speed=5 interval=120 shipRadius=1 bulletRadius=1";

    private final List<Event> events = new ArrayList<>();

    @Test
    void aShipThatHoldsItsCourseIsHitAndWhyOpensTheShot() {
        assertThat(flyRight(GAME.read(ONE_SHOT), 70).state().score().hits()).isZero();
        Frame<BulletsState> led = flyRight(GAME.read(ONE_SHOT + " lead=true"), 70);
        assertThat(led.state().score().hits()).isOne();
        assertThat(led.state().emitter().ghosts()).isEmpty();

        Event event = events.get(events.size() - 1);
        assertThat(event.why()).extracting(Why::topic).isEqualTo(LeadTopic.TOPIC);
        assertThat(led.state().score().strike())
                .extracting(strike -> strike.clock() - event.ticksAgo())
                .isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"no-lead", "one-guess"})
    void aPitfallMissesBesideAGhostOfTheRightShot(String pitfall) {
        Setup setup = GAME.read(ONE_SHOT + " lead=true");
        Setup wrong = setup.with(GAME.pitfall(pitfall), true);
        assertThat(flyRight(wrong, 70).state().score().hits()).isZero();
        assertThat(flyRight(wrong, 20).state().emitter().ghosts().get(0).place(0, 20))
                .isEqualTo(
                        flyRight(setup, 20).state().emitter().volleys().get(0).place(0, 20));
    }

    @Test
    void aClickOnABulletOpensItsLead() {
        Frame<BulletsState> frame = flyRight(GAME.read(ONE_SHOT + " lead=true"), 20);
        Vec bullet = frame.state().emitter().volleys().get(0).place(0, 20);
        assertThat(frame.inspect(bullet, LeadTopic.TOPIC).map(Why::call)).isEqualTo(frame.shown(LeadTopic.TOPIC));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Double.NaN", "1 / 0.0", "-1 / 0.0", "1e300", "1e100", "Integer.MIN_VALUE", "0"})
    void anyNumberIsShown(String number) {
        survives("return new Intercept(true, %1$s, new Vec(%1$s, %1$s));".formatted(number));
        assertThat(events).noneMatch(event -> event.key().equals(Event.FAULT));
    }

    @Test
    void anEndlessLoopIsAFault() {
        survives("while (true) {}");
        assertThat(events).anyMatch(event -> event.key().equals(Event.FAULT));
    }

    private void survives(String body) {
        String source = "class A { static Intercept intercept(Vec a, Vec b, Vec v, double s) { " + body + " } }";
        Implementations own = Implementations.OURS.with(Exercises.compiled(LeadTopic.TOPIC, source));
        Frame<BulletsState> frame = flyRight(own, GAME.read("mode=sandbox lead=true interval=30"), 180);
        StrictSurface.check(frame.picture(frame.setup()));
        for (Call<?, ?> call : frame.shown()) {
            Run run = own.run(call.topic(), call.topic().complete(call.setup()));
            StrictSurface.check(run.picture(run.size() - 1).apply(1));
            assertThat(Language.JA.say(run.summary())).isNotBlank();
        }
    }

    private Frame<BulletsState> flyRight(Setup setup, int ticks) {
        return flyRight(Implementations.OURS, setup, ticks);
    }

    private Frame<BulletsState> flyRight(Implementations code, Setup setup, int ticks) {
        Frame<BulletsState> frame =
                Frame.first(GAME, code, setup).after(new Input.Keyboard(Keys.pressing(Key.RIGHT)), events::add);
        for (int tick = 0; tick < ticks; tick++) {
            frame = frame.next(events::add);
        }
        return frame;
    }
}
