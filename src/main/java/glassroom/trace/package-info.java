/** The probe that taught code reports to, the steps that it yields, and the listings that the build has made of that code. */
@NullMarked
package glassroom.trace;

import org.jspecify.annotations.NullMarked;
