/** What the core asks of its platform, as the desktop provides it. {@code META-INF/services} names each class. */
@NullMarked
package glassroom.files.platform;

import org.jspecify.annotations.NullMarked;
