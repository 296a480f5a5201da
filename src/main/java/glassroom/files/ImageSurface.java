package glassroom.files;

import glassroom.lesson.settings.Type;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.paint.Raster;
import glassroom.picture.paint.Surface;
import glassroom.picture.paint.Surface.Pen;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;

/** Paints into an image with Java2D, which needs no display. */
public final class ImageSurface implements Surface {
    private final Graphics2D graphics;

    public ImageSurface(BufferedImage image) {
        this(image, 1);
    }

    /** @param density how many of the image's pixels lie along one of the surface's */
    public ImageSurface(BufferedImage image, int density) {
        graphics = image.createGraphics();
        graphics.scale(density, density);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    }

    @Override
    public void polyline(List<Vec> points, boolean closed, Pen pen) {
        Path2D path = new Path2D.Double();
        path.moveTo(points.get(0).x(), points.get(0).y());
        points.stream().skip(1).forEach(point -> path.lineTo(point.x(), point.y()));
        if (closed) {
            path.closePath();
        }
        draw(path, pen);
    }

    @Override
    public void circle(Vec centre, double radius, Pen pen) {
        draw(new Ellipse2D.Double(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius), pen);
    }

    @Override
    public void rect(Box box, double cornerRadius, Pen pen) {
        double arc = 2 * cornerRadius;
        draw(
                arc == 0
                        ? rectangle(box)
                        : new RoundRectangle2D.Double(box.x(), box.y(), box.width(), box.height(), arc, arc),
                pen);
    }

    @Override
    public void text(String text, Vec baseline, Type type, int colour) {
        graphics.setFont(font(type));
        graphics.setColor(new Color(colour, true));
        graphics.drawString(text, (float) baseline.x(), (float) baseline.y());
    }

    @Override
    public double widthOf(String text, Type type) {
        return font(type).getStringBounds(text, graphics.getFontRenderContext()).getWidth();
    }

    @Override
    public void raster(Raster raster, Vec corner) {
        graphics.drawImage(image(raster), (int) corner.x(), (int) corner.y(), null);
    }

    public static BufferedImage image(Raster raster) {
        BufferedImage image = new BufferedImage(raster.width(), raster.height(), BufferedImage.TYPE_INT_ARGB_PRE);
        image.getRaster().setDataElements(0, 0, raster.width(), raster.height(), raster.pixels());
        return image;
    }

    @Override
    public void clipped(Box box, Runnable drawing) {
        graphics.setClip(rectangle(box));
        drawing.run();
        graphics.setClip(null);
    }

    private void draw(Shape shape, Pen pen) {
        if (pen.fill() != 0) {
            graphics.setColor(new Color(pen.fill(), true));
            graphics.fill(shape);
        }
        if (pen.stroke() != 0) {
            float[] dashes = pen.dashed() ? new float[] {(float) pen.dashes()[0], (float) pen.dashes()[1]} : null;
            int ends = pen.dashed() ? BasicStroke.CAP_BUTT : BasicStroke.CAP_ROUND;
            graphics.setStroke(new BasicStroke((float) pen.width(), ends, BasicStroke.JOIN_ROUND, 1, dashes, 0));
            graphics.setColor(new Color(pen.stroke(), true));
            graphics.draw(shape);
        }
    }

    private static Rectangle2D rectangle(Box box) {
        return new Rectangle2D.Double(box.x(), box.y(), box.width(), box.height());
    }

    private static Font font(Type type) {
        return new Font(Font.SANS_SERIF, type.bold() ? Font.BOLD : Font.PLAIN, 1).deriveFont((float) type.size());
    }
}
