package glassroom.cli;

import glassroom.chapters.Chapters;
import glassroom.lesson.check.Checker;
import glassroom.lesson.code.CodeError;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.IExitCodeGenerator;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "${bundle:cli.check}")
final class CheckCommand extends Subcommand implements IExitCodeGenerator {
    private static final int FAILED = 1;

    @Parameters(index = "0", paramLabel = "TOPIC", descriptionKey = "cli.exercise")
    String name = "";

    @Parameters(index = "1", paramLabel = "F.java", descriptionKey = "cli.check.file")
    String file = "";

    @Mixin
    final Output output = new Output();

    private boolean passed;

    @Override
    public void run() {
        CheckReport report = report(CodeArgument.read(Path.of(file), Chapters.topic(name)));
        passed = report.passed();
        output.print(cli, report.fields(), output.brief ? report.lines().subList(0, 1) : report.lines());
    }

    @Override
    public int getExitCode() {
        return passed ? 0 : FAILED;
    }

    private CheckReport report(CodeArgument code) {
        List<CodeError> errors = code.errors();
        if (!errors.isEmpty()) {
            return CheckReport.ofErrors(code, errors);
        }
        return code.program().topic().exercise().judge().isEmpty()
                ? CheckReport.ofOpenEnded(code)
                : CheckReport.of(code, Checker.check(code.program(), share -> {}));
    }
}
