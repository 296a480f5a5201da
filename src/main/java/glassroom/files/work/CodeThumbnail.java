package glassroom.files.work;

import glassroom.lesson.code.Starters;
import glassroom.picture.Role;
import glassroom.picture.Theme;
import glassroom.playback.Draft;
import glassroom.text.Language;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The lines by which a learner would know a draft: from just above the first that is in no starter. Nothing is compiled. */
final class CodeThumbnail {
    private static final int ROWS = 7;

    private CodeThumbnail() {}

    static BufferedImage paint(Draft draft, int width, int height, Theme theme) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.setColor(new Color(theme.fill(Role.PAPER)));
        pen.fillRect(0, 0, width, height);
        pen.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        int pitch = 2 * height / (2 * ROWS + 1);
        pen.setFont(new Font(Font.MONOSPACED, Font.PLAIN, pitch * 3 / 4));
        Set<String> given = givenLines(draft);
        List<String> lines = excerpt(draft.text(), given);
        for (int row = 0; row < lines.size(); row++) {
            pen.setColor(new Color(theme.ink(given.contains(lines.get(row).strip()) ? Role.MUTED : Role.INK)));
            pen.drawString(lines.get(row), pitch / 3, (row + 1) * pitch);
        }
        pen.dispose();
        return image;
    }

    private static List<String> excerpt(String text, Set<String> given) {
        List<String> lines = text.replace("\t", "    ")
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("import "))
                .toList();
        int firstOwn = (int)
                lines.stream().takeWhile(line -> given.contains(line.strip())).count();
        int start = Math.max(0, Math.min(firstOwn - 1, lines.size() - ROWS));
        return lines.stream()
                .skip(start)
                .limit(ROWS)
                .collect(Collectors.joining("\n"))
                .stripIndent()
                .lines()
                .toList();
    }

    private static Set<String> givenLines(Draft draft) {
        return Stream.of(Language.values())
                .flatMap(language -> new Starters(draft.topic().exercise(), language).all().stream())
                .flatMap(String::lines)
                .map(String::strip)
                .collect(Collectors.toSet());
    }
}
