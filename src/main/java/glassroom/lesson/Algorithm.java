package glassroom.lesson;

import glassroom.trace.Probe;

/** Something that answers a topic's question: our taught code, or any other code in its place. */
@FunctionalInterface
public interface Algorithm<I, O> {
    /** The probe says which pitfalls are on, and hears the steps. Code that has neither may ignore it. */
    O run(I input, Probe probe);
}
