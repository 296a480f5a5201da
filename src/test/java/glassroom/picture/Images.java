package glassroom.picture;

import glassroom.files.ImageSurface;
import glassroom.math.Box;
import glassroom.picture.paint.Painter;
import glassroom.picture.paint.RenderOptions;
import java.awt.image.BufferedImage;

/** Paints a picture, for a test that reads its pixels. */
public final class Images {
    private Images() {}

    public static BufferedImage render(Picture picture, int width, int height, RenderOptions look) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        new Painter(new ImageSurface(image)).paint(picture, new Box(0, 0, width, height), look, null);
        return image;
    }
}
