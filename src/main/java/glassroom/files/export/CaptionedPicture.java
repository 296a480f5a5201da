package glassroom.files.export;

import glassroom.lesson.Implementations;
import glassroom.lesson.settings.Setup;
import glassroom.picture.Picture;
import glassroom.text.Text;
import glassroom.trace.Listing;
import glassroom.trace.Values;
import org.jspecify.annotations.Nullable;

/**
 * One step of a run, or one tick of a game.
 *
 * @param place such as "step 3 of 7"
 * @param lines those of the code that have just run
 */
public record CaptionedPicture(
        Picture picture,
        Text place,
        Text caption,
        Setup setup,
        Implementations implementations,
        Values values,
        Listing.@Nullable Span lines) {
    public CaptionedPicture {
        picture = picture.withoutControls();
    }
}
