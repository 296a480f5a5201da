package glassroom.ui.topic;

import glassroom.picture.Role;
import glassroom.text.Names;
import glassroom.trace.Listing;
import glassroom.ui.controls.Appearance;
import glassroom.ui.controls.Panes;
import glassroom.ui.controls.Styling;
import glassroom.ui.documents.Workspace;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;

/** One line of the code pane. If it is part of a statement, a click sets or clears a breakpoint there. */
final class CodeLine extends HBox {
    private static final Pattern TOKEN = Pattern.compile("//.*|\\w+|[^\\w/]+|/");
    private static final Set<String> KEYWORDS = Set.of(
            "boolean",
            "break",
            "case",
            "continue",
            "default",
            "do",
            "double",
            "else",
            "enum",
            "false",
            "final",
            "float",
            "for",
            "if",
            "int",
            "long",
            "new",
            "null",
            "private",
            "public",
            "record",
            "return",
            "static",
            "switch",
            "this",
            "true",
            "var",
            "void",
            "while",
            "yield");

    private final Listing.Place place;
    private final boolean stops;
    private final ToggleButton breakpoint = new ToggleButton();

    CodeLine(Workspace workspace, Appearance appearance, Listing listing, int index, Map<String, Role> roles) {
        Listing.Line line = listing.lines().get(index);
        place = line.place();
        stops = listing.takesBreakpoint(place);
        getStyleClass().addAll("code-line", Names.of(line.mark()));
        breakpoint.getStyleClass().setAll("breakpoint");
        breakpoint.setVisible(stops);
        breakpoint.setAccessibleText(appearance.say("app.code.breakpoint", index + 1));
        breakpoint.setOnAction(pressed ->
                workspace.bench().topics().configure(stepper -> stepper.setBreakpoint(place, breakpoint.isSelected())));
        Label number = new Label(Integer.toString(index + 1));
        number.getStyleClass().add("number");
        HBox words = new HBox();
        words.setAlignment(Pos.CENTER_LEFT);
        TOKEN.matcher(line.in(appearance.preferences().language))
                .results()
                .forEach(token -> words.getChildren().add(word(token.group(), roles)));
        if (stops) {
            // The dot is a button, which takes its own clicks.
            setOnMouseClicked(clicked -> {
                if (!breakpoint.equals(clicked.getTarget())) {
                    breakpoint.fire();
                }
            });
        }
        getChildren().addAll(breakpoint, number, words);
        if (line.mark() != Listing.Mark.SOUND
                && (index == 0 || listing.lines().get(index - 1).mark() != line.mark())) {
            getChildren().add(Panes.paragraph(appearance.say("app.code." + Names.of(line.mark())), "flag"));
        }
    }

    void markBreakpoint(Set<Listing.Place> breakpoints) {
        breakpoint.setSelected(stops && breakpoints.contains(place));
    }

    boolean isAmong(Set<Listing.Place> places) {
        return places.contains(place);
    }

    private static Node word(String token, Map<String, Role> roles) {
        javafx.scene.text.Text word = new javafx.scene.text.Text(token);
        word.getStyleClass().add("word");
        Role role = roles.get(token);
        if (role != null) {
            word.setStyle("-fx-fill: " + Styling.ink(role));
        } else if (KEYWORDS.contains(token)) {
            word.getStyleClass().add("keyword");
        } else if (token.startsWith("//")) {
            word.getStyleClass().add("comment");
        }
        return word;
    }
}
