package glassroom.generator;

import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A statement or a header as pieces of text, between which a line may break.
 *
 * @param named what its names mean, in their order
 */
record Phrase(int position, List<Piece> pieces, List<Edits.Name> named, Comments.@Nullable Comment comment) {
    private static final int CONTINUATION = 8;
    /** The ranks of a break that must be taken, and of one that must not. */
    private static final int ALWAYS = -1;

    private static final int NEVER = Integer.MAX_VALUE;

    /** Text, the rank of the break before it, and a comment that ends its line. */
    record Piece(String text, int rank, Comments.@Nullable Comment comment) {}

    /** The source between two positions of a tree, less what {@link Edits} cuts, and joined into one line. */
    static Phrase of(Source source, Map<String, Boolean> pitfalls, Tree tree, int from, int to) {
        Edits edits = new Edits(source, pitfalls, from, to);
        if (from < to) {
            edits.scan(tree, 1);
        }
        String text = source.comments().text();
        List<Comments.Comment> comments = new ArrayList<>(source.comments().between(from, to));
        boolean keepsLines = edits.keepsLines || !comments.isEmpty();
        List<Piece> pieces = new ArrayList<>();
        StringBuilder piece = new StringBuilder();
        int rank = NEVER;
        for (int at = from; at < to; at++) {
            char letter = text.charAt(at);
            if (!comments.isEmpty() && comments.get(0).start() == at) {
                pieces.add(new Piece(piece.toString(), rank, comments.get(0)));
                piece.setLength(0);
                rank = NEVER;
                at = comments.remove(0).end() - 1;
            } else if (letter == '\n' && !edits.cut.get(at)) {
                while (at + 1 < to && Character.isWhitespace(text.charAt(at + 1))) {
                    at++;
                }
                if (keepsLines) {
                    pieces.add(new Piece(piece.toString(), rank, null));
                    piece = new StringBuilder(
                            " ".repeat(Math.max(0, source.column(at + 1) - source.column(source.start(tree)))));
                    rank = ALWAYS;
                } else if (!piece.toString().endsWith("(") && ".)".indexOf(text.charAt(at + 1)) < 0) {
                    piece.append(' ');
                }
            } else {
                if (edits.breaks.containsKey(at) && !piece.toString().isBlank()) {
                    pieces.add(new Piece(piece.toString(), rank, null));
                    piece.setLength(0);
                    rank = edits.breaks.get(at);
                }
                if (!edits.cut.get(at) && letter != '\r') {
                    piece.append(letter);
                }
            }
        }
        pieces.add(new Piece(piece.toString().stripTrailing(), rank, null));
        return new Phrase(
                from,
                pieces,
                List.copyOf(edits.named.subMap(from, false, to, true).values()),
                null);
    }

    Phrase then(String text) {
        return then(new Phrase(position, List.of(new Piece(text, NEVER, null)), List.of(), null));
    }

    Phrase then(Phrase next) {
        return new Phrase(
                next.named.isEmpty() ? position : next.position,
                Stream.concat(pieces.stream(), next.pieces.stream()).toList(),
                Stream.concat(named.stream(), next.named.stream()).toList(),
                comment);
    }

    Phrase beside(Comments.@Nullable Comment beside) {
        return new Phrase(position, pieces, named, beside);
    }

    /** A piece for each line, broken at the outermost breaks that make it fit. */
    List<Piece> lines(int width) {
        List<Piece> lines = new ArrayList<>();
        for (List<Piece> line : split(pieces, ALWAYS)) {
            String text = join(line);
            wrap(line, text.length() - text.stripLeading().length(), 0, width, lines);
        }
        return lines;
    }

    /** Takes the indent of the first line, and how much further the others are to go in than they would. */
    private static void wrap(List<Piece> pieces, int indent, int hanging, int width, List<Piece> lines) {
        int rank = pieces.stream().skip(1).mapToInt(Piece::rank).min().orElse(NEVER);
        if (fits(pieces, indent, width) || rank == NEVER) {
            Comments.Comment comment = pieces.stream()
                    .map(Piece::comment)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null);
            lines.add(new Piece(" ".repeat(indent) + join(pieces).strip(), ALWAYS, comment));
            return;
        }
        List<List<Piece>> groups = split(pieces, rank);
        List<Piece> line = new ArrayList<>(groups.get(0));
        int at = indent;
        for (List<Piece> group : groups.subList(1, groups.size())) {
            List<Piece> longer = new ArrayList<>(line);
            longer.addAll(group);
            if (rank == Edits.ASSIGNMENT && !fits(group, indent + CONTINUATION, width) && group.size() > 1) {
                longer.set(line.size(), new Piece(group.get(0).text, NEVER, group.get(0).comment));
            } else if (!fits(longer, at, width)) {
                wrap(line, at, at == indent ? hanging + CONTINUATION / 2 : 0, width, lines);
                longer = new ArrayList<>(group);
                at = indent + hanging + CONTINUATION;
            }
            line = longer;
        }
        wrap(line, at, 0, width, lines);
    }

    private static List<List<Piece>> split(List<Piece> pieces, int rank) {
        List<List<Piece>> groups = new ArrayList<>();
        for (Piece piece : pieces) {
            if (groups.isEmpty() || piece.rank == rank) {
                groups.add(new ArrayList<>());
            }
            groups.get(groups.size() - 1).add(piece);
        }
        return groups;
    }

    private static boolean fits(List<Piece> pieces, int indent, int width) {
        return indent + join(pieces).strip().length() <= width;
    }

    private static String join(List<Piece> pieces) {
        return pieces.stream().map(Piece::text).collect(Collectors.joining());
    }
}
