package glassroom.ui.lesson;

import glassroom.text.Names;
import glassroom.ui.controls.Styling;
import java.util.stream.Stream;
import javafx.beans.NamedArg;
import javafx.css.PseudoClass;
import javafx.scene.layout.Region;

/** Places a lesson's picture, the words under it, and its four rows of controls. */
public final class LessonLayout extends Region {
    /** A pane this much wider than it is high has room for two things side by side. */
    public static final double WIDE = 1.45;

    private static final double LOW_ASPECT = 0.55;
    private static final double INSET_ASPECT = 1.4;
    private static final double INSET_LEAST_SHARE = 0.45;

    /** The width that the controls need beside an inset's picture, which may have the rest. */
    private static final double INSET_CONTROLS_EM = 20;

    /** Where the controls are. */
    public enum Mode {
        /** Above and below the picture. */
        STACKED,
        /** The same, but two to a row where there is room, which leaves the picture more height. */
        PRESENTED,
        /** To the right of a small picture. */
        INSET
    }

    private final Region head;
    private final Region bar;
    private final Region stage;
    private final Region words;
    private final Region transport;
    private final Region foot;
    private Mode mode = Mode.STACKED;
    private double em;

    public LessonLayout(
            @NamedArg("head") Region head,
            @NamedArg("bar") Region bar,
            @NamedArg("stage") Region stage,
            @NamedArg("words") Region words,
            @NamedArg("transport") Region transport,
            @NamedArg("foot") Region foot) {
        this.head = head;
        this.bar = bar;
        this.stage = stage;
        this.words = words;
        this.transport = transport;
        this.foot = foot;
        getChildren().addAll(head, bar, stage, words, transport, foot);
        Stream.of(head, bar, transport, foot).forEach(row -> row.getStyleClass().add("controls"));
        getStyleClass().add("lesson");
    }

    void setMode(Mode mode) {
        this.mode = mode;
        Stream.of(Mode.values())
                .forEach(each -> pseudoClassStateChanged(PseudoClass.getPseudoClass(Names.of(each)), each == mode));
        requestLayout();
    }

    /** Whether it is so low that the picture is larger with the controls beside it. */
    boolean isLow() {
        return getHeight() < LOW_ASPECT * getWidth();
    }

    /** Sizes the words, which are as large as the picture's own. */
    void setCaptionSize(double em) {
        this.em = em;
        words.setStyle(Styling.typeSize(em));
    }

    @Override
    protected double computeMinWidth(double height) {
        return Math.max(transport.minWidth(-1), foot.minWidth(-1));
    }

    @Override
    protected double computeMinHeight(double width) {
        return stage.minHeight(width);
    }

    @Override
    protected void layoutChildren() {
        switch (mode) {
            case STACKED -> stack();
            case PRESENTED -> present();
            case INSET -> inset();
        }
    }

    private void stack() {
        double width = getWidth();
        double top = below(bar, 0, width, below(head, 0, width, 0));
        fill(top, above(transport, 0, width, above(foot, 0, width, getHeight())));
    }

    private void present() {
        if (getWidth() > WIDE * getHeight()) {
            double bottom = getHeight() - pairHeight(transport, foot);
            pair(head, bar, 0);
            pair(transport, foot, bottom);
            fill(pairHeight(head, bar), bottom);
        } else {
            stack();
        }
    }

    /** Gives the room between the controls to the picture and its words. */
    private void fill(double top, double bottom) {
        stage.resizeRelocate(0, top, getWidth(), Math.max(0, above(words, 0, getWidth(), bottom) - top));
    }

    private void inset() {
        double spare = Math.max(INSET_LEAST_SHARE * getWidth(), getWidth() - INSET_CONTROLS_EM * em);
        double left = Math.floor(Math.min(INSET_ASPECT * getHeight(), spare));
        double width = getWidth() - left;
        stage.resizeRelocate(0, 0, left, getHeight());
        double top = below(bar, left, width, below(head, left, width, 0));
        double bottom = above(transport, left, width, above(foot, left, width, getHeight()));
        words.resizeRelocate(left, top, width, Math.max(0, bottom - top));
    }

    private void pair(Region left, Region right, double top) {
        double middle = widthInPair(left);
        left.resizeRelocate(0, top, middle, pairHeight(left, right));
        right.resizeRelocate(middle, top, getWidth() - middle, pairHeight(left, right));
    }

    private double pairHeight(Region left, Region right) {
        double middle = widthInPair(left);
        return Math.max(heightOf(left, middle), heightOf(right, getWidth() - middle));
    }

    private double widthInPair(Region left) {
        return left.isManaged() ? Math.floor(getWidth() / 2) : 0;
    }

    /** Places a row under a height, and returns where it ends. */
    private double below(Region row, double x, double width, double top) {
        row.resizeRelocate(x, top, width, heightOf(row, width));
        return top + row.getHeight();
    }

    /** Places a row over a height, and returns where it starts. */
    private double above(Region row, double x, double width, double bottom) {
        double top = bottom - heightOf(row, width);
        below(row, x, width, top);
        return top;
    }

    private double heightOf(Region row, double width) {
        return row.isManaged() ? snapSizeY(Math.max(row.minHeight(width), row.prefHeight(width))) : 0;
    }
}
