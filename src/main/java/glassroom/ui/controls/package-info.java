/** What every part of the window is built from: frames, appearance, notices, jobs, dialogs and small controls. */
@NullMarked
package glassroom.ui.controls;

import org.jspecify.annotations.NullMarked;
