package glassroom.contract;

import static org.assertj.core.api.Assertions.assertThat;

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
import java.util.List;

/** A surface that draws nothing, and fails on any number that is not finite. */
public final class StrictSurface implements Surface {
    /** Paints a picture at the size of half a small window, in every language, and checks its labels. */
    public static Layout check(Picture picture) {
        Box area = new Box(0, 0, 630, 430);
        Layout layout = null;
        for (Language language : Language.values()) {
            RenderOptions look = new RenderOptions(Theme.LIGHT, language, RenderOptions.USUAL_EM);
            layout = new Painter(new StrictSurface()).paint(picture, area, look, new Vec(250, 180));
            List<Box> plates = layout.plates();
            for (int i = 0; i < plates.size(); i++) {
                assertThat(plates.subList(0, i)).noneMatch(plates.get(i)::overlaps);
                assertThat(area.union(plates.get(i))).isEqualTo(area);
            }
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
        return 0.6 * type.size() * text.length();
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
