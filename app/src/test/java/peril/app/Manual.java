package peril.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Runs the examples of a docs page. In a {@code console} block, each {@code $ peril ...} must print the lines under it,
 * where {@code ...} stands for any lines. A block that opens with {@code # name.ext} is saved as that file first.
 */
public final class Manual {
    private static final Pattern BLOCK = Pattern.compile("(?s)```(\\w+)\\R(.*?)```");
    private static final Pattern FILE = Pattern.compile("# (\\S+\\.[a-z]+)\\R");

    private Manual() {}

    /** Gives the number of commands run. {@code page} is named from the root of the project. */
    public static int run(String page, Path folder) throws IOException {
        int commands = 0;
        for (MatchResult block :
                BLOCK.matcher(Files.readString(Path.of("..", page))).results().toList()) {
            Matcher file = FILE.matcher(block.group(2));
            if (file.lookingAt()) {
                Files.writeString(folder.resolve(file.group(1)), block.group(2));
            } else if (block.group(1).equals("console")) {
                for (String example : block.group(2).split("(?m)(?=^\\$ )", -1)) {
                    check(example.lines().toList(), folder);
                    commands++;
                }
            }
        }
        return commands;
    }

    private static void check(List<String> example, Path folder) {
        String call = example.get(0).replaceFirst("^\\$ (\\./)?peril ", "");
        Cli result = Cli.peril(Pattern.compile("\"([^\"]*)\"|\\S+")
                .matcher(call)
                .results()
                .map(word -> word.group(1) != null ? word.group(1) : locate(word.group(), folder))
                .toArray());
        String expected = example.stream()
                .skip(1)
                .map(line -> line.strip().equals("...") ? "(?s:.*?)" : Pattern.quote(line) + "\n")
                .collect(Collectors.joining());
        String printed = (result.status() == 0 ? result.out() : result.err())
                .replace(folder + File.separator, "")
                .replace("\r\n", "\n");
        assertThat(printed).as(call).matches(expected);
    }

    private static String locate(String word, Path folder) {
        return word.matches("(examples|bench)/.*")
                ? "../" + word
                : word.matches("[\\w-]+\\.[a-z]{2,}") ? folder.resolve(word).toString() : word;
    }
}
