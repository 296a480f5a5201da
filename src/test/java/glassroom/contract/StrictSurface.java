package glassroom.contract;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.files.ImageSurface;
import glassroom.lesson.settings.Type;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Picture;
import glassroom.picture.Theme;
import glassroom.picture.paint.Layout;
import glassroom.picture.paint.Painter;
import glassroom.picture.paint.Raster;
import glassroom.picture.paint.RenderOptions;
import glassroom.picture.paint.Surface;
import glassroom.picture.paint.Surface.Pen;
import glassroom.text.Language;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A surface that draws nothing, measures text in a real font, and fails on any number that is not finite. */
public final class StrictSurface implements Surface {
    private static final Surface RULER = new ImageSurface(new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB));
    private static final Map<Measured, Double> WIDTHS = new ConcurrentHashMap<>();

    private record Measured(String text, boolean bold) {}

    /** Paints a picture at the size of half a small window, in every language, and checks that its handles have names. */
    public static Layout check(Picture picture) {
        Box area = new Box(0, 0, 630, 430);
        Layout layout = null;
        for (Language language : Language.values()) {
            RenderOptions look = new RenderOptions(Theme.LIGHT, language, RenderOptions.USUAL_EM);
            layout = new Painter(new StrictSurface()).paint(picture, area, look, new Vec(250, 180));
            layout.grips()
                    .forEach(grip ->
                            assertThat(language.say(grip.handle().name())).isNotBlank());
        }
        return layout;
    }

    @Override
    public void polyline(List<Vec> points, boolean closed, Pen pen) {
        points.forEach(point -> finite(point, pen.width()));
    }

    @Override
    public void circle(Vec centre, double radius, Pen pen) {
        finite(centre, radius);
    }

    @Override
    public void rect(Box box, double cornerRadius, Pen pen) {
        finite(box.centre(), cornerRadius);
    }

    @Override
    public void text(String text, Vec baseline, Type type, int colour) {
        finite(baseline, type.size());
    }

    @Override
    public double widthOf(String text, Type type) {
        return type.size()
                * WIDTHS.computeIfAbsent(
                        new Measured(text, type.bold()),
                        fresh -> RULER.widthOf(text, new Type(100, type.bold())) / 100);
    }

    @Override
    public void raster(Raster raster, Vec corner) {
        finite(corner, 0);
    }

    @Override
    public void clipped(Box box, Runnable drawing) {
        drawing.run();
    }

    private static void finite(Vec point, double size) {
        if (!point.isFinite() || !Double.isFinite(size)) {
            throw new AssertionError("Not finite: " + point + ", " + size);
        }
    }
}
