package glassroom.lesson;

import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setup;
import glassroom.math.Dice;
import glassroom.picture.Role;
import glassroom.text.Text;
import glassroom.trace.Excerpt;
import glassroom.trace.Listing;
import glassroom.trace.Probe;
import glassroom.trace.Step;
import glassroom.trace.Values;
import java.util.List;
import java.util.Map;

/** One piece of taught code, with its diagram. Most topics implement {@link ShortTopic}. */
public interface Topic extends Lesson {
    /** The topic opens on the first. */
    List<Example> examples();

    /** The methods that the code pane shows. */
    List<Excerpt> code(Setup setup);

    /** Runs the code for the stepper, which may then ask for any step. */
    Run run(Setup setup);

    /** Runs the code straight through, and returns the fields that the command line prints. */
    Values result(Setup setup, Probe probe);

    /** A fresh exercise, the same for the same dice. */
    Setup problem(Dice dice);

    /** The colours that variables have in the diagram, for the code pane and the values to match. */
    default Map<String, Role> roles() {
        return Map.of();
    }

    default Listing listing(Setup setup) {
        return Excerpt.cut(code(setup), setup.pitfalls());
    }

    /** One sentence on a step: the template {@code TOPIC.step.LABEL}, filled with the step's values. */
    default Text narrate(Step step) {
        return new Text.Message(id() + ".step." + step.label(), step.values().asMap());
    }

    /** The example in which a pitfall bites. */
    default Example example(Pitfall pitfall) {
        return examples().stream()
                .filter(example -> example.id().equals(pitfall.example()))
                .findFirst()
                .orElseThrow();
    }
}
