/** A game's history: its inputs and kept frames, from which any tick is played again. */
@NullMarked
package glassroom.playback.recording;

import org.jspecify.annotations.NullMarked;
