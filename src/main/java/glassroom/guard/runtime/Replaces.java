package glassroom.guard.runtime;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A static method that a learner's code calls in place of the JDK's method of the same name. A receiver comes first among
 * its parameters. One that takes {@code Object...} replaces every overload.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Replaces {
    /** The types that have the method. */
    Class<?>[] value();

    /** Its name, if that is not this method's. */
    String name() default "";
}
