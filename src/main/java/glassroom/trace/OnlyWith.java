package glassroom.trace;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** A parameter or a record's component that only a pitfall needs. Listings show it, and its arguments, only with that. */
@Retention(RetentionPolicy.SOURCE)
@Target({ElementType.PARAMETER, ElementType.FIELD})
public @interface OnlyWith {
    /** The pitfall's id. */
    String value();
}
