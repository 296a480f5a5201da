package glassroom.lesson;

import glassroom.lesson.settings.Setup;
import glassroom.text.Text;
import glassroom.trace.Probe;
import glassroom.trace.Values;

/** OLD: scaffolding for topics that are not converted yet. It goes when the last one is. */
public interface OldShortTopic<R> extends ShortTopic<Setup, R> {
    R compute(Setup setup, Probe probe);

    Values fields(R outcome);

    Text summary(R outcome);

    @Override
    default Algorithm<Setup, R> algorithm() {
        return this::compute;
    }

    @Override
    default Setup input(Setup setup) {
        return setup;
    }

    @Override
    default Setup setup(Setup input) {
        return input;
    }

    @Override
    default Values fields(Setup input, R output) {
        return fields(output);
    }

    @Override
    default Text summary(Setup input, R output) {
        return summary(output);
    }
}
