package glassroom.files.work;

import static java.nio.charset.StandardCharsets.UTF_8;

import glassroom.files.Digest;
import glassroom.lesson.code.Program;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.lang3.math.NumberUtils;

/** The code that the user has saved or agreed to run, for all windows. Only a digest of each file's code is kept. */
public final class ApprovedCode {
    /** Past this many files, the one that was approved longest ago is asked about again. */
    static final int MOST = 1000;

    private final SharedProperties file;

    ApprovedCode(Path home) {
        file = new SharedProperties(home.resolve("approved-code.properties"));
    }

    /** Whether exactly these versions were approved together. */
    public boolean has(List<Program<?, ?>> code) {
        return file.read().containsKey(digest(code));
    }

    public void add(List<Program<?, ?>> code) {
        file.update(entries -> {
            Comparator<String> newestFirst = Comparator.comparing(digest -> -NumberUtils.toLong(entries.get(digest)));
            List<String> known = entries.keySet().stream().sorted(newestFirst).toList();
            long newest = known.isEmpty() ? 0 : NumberUtils.toLong(entries.get(known.get(0)));
            known.stream().skip(MOST - 1).forEach(entries::remove);
            entries.put(digest(code), Long.toString(newest + 1));
        });
    }

    private static String digest(List<Program<?, ?>> code) {
        String all = code.stream()
                .map(program ->
                        program.topic().id() + " " + Digest.of(program.source().getBytes(UTF_8)))
                .sorted()
                .collect(Collectors.joining("\n"));
        return Digest.of(all.getBytes(UTF_8));
    }
}
