package glassroom.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.glass.ui.Application;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.reflect.MethodUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;

class OpenFileHandlerTest extends ApplicationTest {
    @TempDir
    Path folder;

    private final List<Path> opened = new ArrayList<>();

    @Test
    void theFileThatStartedTheAppOpensAndSoDoLaterOnes() throws IOException {
        Path first = Files.createFile(folder.resolve("first.glassroom"));
        Path later = Files.createFile(folder.resolve("later.glassroom"));
        handOver(first);
        interact(() -> OpenFileHandler.install(opened::add));
        assertThat(opened).containsExactly(first);
        handOver(later);
        assertThat(opened).containsExactly(first, later);
    }

    @Test
    void theCommandLinesOwnWordsAreNotOpenedAgain() throws IOException {
        String typed = Files.createFile(folder.resolve("typed.glassroom")).toString();
        new OpenFileHandler(new Application.EventHandler(), List.of(typed), opened::add)
                .handleOpenFilesAction(Application.GetApplication(), 0, new String[] {"glassroom.Main", typed});
        assertThat(opened).isEmpty();
    }

    @Test
    void quittingStillReachesTheToolkit() {
        List<Long> quits = new ArrayList<>();
        Application.EventHandler toolkit = new Application.EventHandler() {
            @Override
            public void handleQuitAction(Application application, long time) {
                quits.add(time);
            }
        };
        new OpenFileHandler(toolkit, List.of(), opened::add).handleQuitAction(Application.GetApplication(), 7);
        assertThat(quits).containsExactly(7L);
    }

    /** Makes the call that JavaFX's native code makes on macOS. */
    private static void handOver(Path file) {
        Object[] arguments = {new String[] {file.toString()}};
        WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(
                () -> MethodUtils.invokeMethod(Application.GetApplication(), true, "notifyOpenFiles", arguments)));
    }
}
