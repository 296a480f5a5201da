package glassroom.trace;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * What no listing shows. That is a constructor which stands for a record without its {@link OnlyWith} parts, or a parameter
 * which only picks an arm by {@code uses}.
 */
@Retention(RetentionPolicy.SOURCE)
@Target({ElementType.CONSTRUCTOR, ElementType.PARAMETER})
public @interface Unlisted {}
