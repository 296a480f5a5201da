package glassroom.files.export;

import glassroom.files.ImageSurface;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.paint.Raster;
import glassroom.picture.paint.Surface;
import glassroom.picture.paint.Surface.Pen;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;

/** Paints as SVG markup, which it hands on one element at a time. */
final class SvgSurface implements Surface {
    private final Consumer<String> out;

    SvgSurface(Consumer<String> out) {
        this.out = out;
    }

    /** Paints a whole {@code svg} element, which can be a file or lie in a web page. */
    static void draw(Size size, String title, String description, Consumer<String> out, Consumer<Surface> drawing) {
        out.accept("<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\""
                + sized(size.width(), size.height()) + " viewBox=\"0 0 " + size.width() + " " + size.height()
                + "\" role=\"img\" font-family=\"" + SvgFont.INSTALLED.names()
                + "\" text-rendering=\"geometricPrecision\" stroke-linejoin=\"round\">");
        out.accept("<title>" + escaped(title) + "</title>");
        out.accept("<desc>" + escaped(description) + "</desc>");
        drawing.accept(new SvgSurface(out));
        out.accept("</svg>");
    }

    /** Text that stays text, in SVG and HTML alike. */
    static String escaped(String text) {
        return StringEscapeUtils.escapeXml10(text);
    }

    @Override
    public void polyline(List<Vec> points, boolean closed, Pen pen) {
        String list = points.stream()
                .map(point -> number(point.x()) + "," + number(point.y()))
                .collect(Collectors.joining(" "));
        out.accept((closed ? "<polygon" : "<polyline") + " points=\"" + list + "\"" + paint(pen) + "/>");
    }

    @Override
    public void circle(Vec centre, double radius, Pen pen) {
        out.accept("<circle" + attribute("cx", centre.x()) + attribute("cy", centre.y()) + attribute("r", radius)
                + paint(pen) + "/>");
    }

    @Override
    public void rect(Box box, double cornerRadius, Pen pen) {
        out.accept("<rect" + placed(box) + (cornerRadius > 0 ? attribute("rx", cornerRadius) : "") + paint(pen) + "/>");
    }

    /** The length keeps a label on its plate in whichever font the reader has. */
    @Override
    public void text(String text, Vec baseline, Surface.Type type, int colour) {
        if (!text.isBlank()) {
            out.accept("<text" + at(baseline) + attribute("font-size", type.size())
                    + (type.bold() ? " font-weight=\"bold\"" : "") + colour("fill", colour)
                    + attribute("textLength", widthOf(text, type))
                    + " lengthAdjust=\"spacingAndGlyphs\" xml:space=\"preserve\">" + escaped(text) + "</text>");
        }
    }

    @Override
    public double widthOf(String text, Surface.Type type) {
        return SvgFont.INSTALLED.widthOf(text, type);
    }

    @Override
    public void raster(Raster raster, Vec corner) {
        String png = Base64.getEncoder().encodeToString(Png.of(ImageSurface.image(raster)));
        out.accept("<image" + at(corner.snapped(1)) + sized(raster.width(), raster.height())
                + " xlink:href=\"data:image/png;base64," + png + "\"/>");
    }

    /** A clip is named after its box, so that several drawings on one page cannot take each other's. */
    @Override
    public void clipped(Box box, Runnable drawing) {
        String id = "clip" + placed(box).replaceAll("[^-\\d]+", "_");
        out.accept("<clipPath id=\"" + id + "\"><rect" + placed(box) + "/></clipPath>");
        out.accept("<g clip-path=\"url(#" + id + ")\">");
        drawing.run();
        out.accept("</g>");
    }

    private static String paint(Pen pen) {
        String fill = pen.fill() == 0 ? " fill=\"none\"" : colour("fill", pen.fill());
        if (pen.stroke() == 0) {
            return fill;
        }
        String ends = pen.dashed()
                ? " stroke-dasharray=\"" + number(pen.dashes()[0]) + " " + number(pen.dashes()[1]) + "\""
                : " stroke-linecap=\"round\"";
        return fill + colour("stroke", pen.stroke()) + attribute("stroke-width", pen.width()) + ends;
    }

    /** A colour as CSS writes it, without its opacity. */
    static String hex(int colour) {
        return "#" + HexFormat.of().toHexDigits(colour).substring(2);
    }

    private static String colour(String name, int colour) {
        int alpha = colour >>> 24;
        return " " + name + "=\"" + hex(colour) + "\""
                + (alpha == 255 ? "" : attribute(name + "-opacity", alpha / 255.0));
    }

    private static String placed(Box box) {
        return at(box.corner()) + sized(box.width(), box.height());
    }

    private static String at(Vec point) {
        return attribute("x", point.x()) + attribute("y", point.y());
    }

    private static String sized(double width, double height) {
        return attribute("width", Math.max(0, width)) + attribute("height", Math.max(0, height));
    }

    private static String attribute(String name, double value) {
        return " " + name + "=\"" + number(value) + "\"";
    }

    private static String number(double value) {
        return value == (int) value ? Integer.toString((int) value) : Double.toString(Math.rint(value * 100) / 100);
    }
}
