package glassroom.ui.window;

import com.sun.glass.ui.Application;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Hears of the files that macOS hands to the app: from a double click in the Finder, or a drop on the Dock icon. They
 * come as events, not as arguments. JavaFX has no public way to them, and AWT's would need AWT to own the application.
 */
final class OpenFileHandler extends Application.EventHandler {
    private final Application.EventHandler toolkit;
    private final List<File> arguments;
    private final Consumer<Path> open;

    OpenFileHandler(Application.EventHandler toolkit, List<String> arguments, Consumer<Path> open) {
        this.toolkit = toolkit;
        this.arguments =
                arguments.stream().map(word -> new File(word).getAbsoluteFile()).toList();
        this.open = open;
    }

    /**
     * Call it once, on the JavaFX thread, when the window can take a file. JavaFX keeps the files that started the app
     * until then, and they are opened before this returns.
     */
    static void install(Consumer<Path> open) {
        Application application = Application.GetApplication();
        List<String> arguments =
                ProcessHandle.current().info().arguments().map(List::of).orElse(List.of());
        application.setEventHandler(new OpenFileHandler(application.getEventHandler(), arguments, open));
    }

    /** macOS also reports the words of the command line as files, and those have been dealt with. */
    @Override
    public void handleOpenFilesAction(Application application, long time, String[] names) {
        Stream.of(names)
                .map(name -> new File(name).getAbsoluteFile())
                .filter(file -> file.isFile() && !arguments.contains(file))
                .map(File::toPath)
                .forEach(open);
    }

    @Override
    public void handleQuitAction(Application application, long time) {
        toolkit.handleQuitAction(application, time);
    }

    @Override
    public boolean handleThemeChanged(String theme) {
        return toolkit.handleThemeChanged(theme);
    }
}
