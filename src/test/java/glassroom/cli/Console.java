package glassroom.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import glassroom.files.scenes.Launch;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;

/** What one command printed. */
public record Console(int status, String out, String err, List<Launch> opened) {
    /** Runs a command whose words are split by spaces. */
    public static Console run(String command) {
        return runWords(command.isEmpty() ? new String[0] : command.split(" "));
    }

    public static Console runWords(String... words) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        List<Launch> opened = new ArrayList<>();
        int status = Cli.run(opened::add, new PrintWriter(out), new PrintWriter(err), words);
        return new Console(status, out.toString(), err.toString(), opened);
    }

    /** The {@code result} object of a command that must succeed. */
    public static JsonNode result(String command) {
        return run(command + " --json --brief").json().get("result");
    }

    public JsonNode json() {
        return json(0);
    }

    public JsonNode json(int wantedStatus) {
        assertThat(status).as(err).isEqualTo(wantedStatus);
        try {
            return new ObjectMapper().readTree(out);
        } catch (JsonProcessingException e) {
            throw new AssertionError(out, e);
        }
    }
}
