package peril.script;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.script.syntax.Words;
import peril.script.verbs.Language;
import peril.script.verbs.line.Verb;

/** Several commands typed on one line: each in quotes of its own, or all of them bare with a semicolon between. */
public final class WhatIf {
    /**
     * Matches a quotation, which is skipped, or a semicolon before a command's name. Any other semicolon may be
     * part of a note.
     */
    private static final Pattern BETWEEN = Pattern.compile(Language.VERBS.stream()
            .map(Verb::name)
            .collect(Collectors.joining("|", "(?i)(\"[^\"]*\")|; *(?=(?:", ") |$)")));

    private WhatIf() {}

    /** The commands as a script, one to a line. */
    public static String lines(List<String> words) {
        boolean quoted = words.isEmpty() || words.get(0).strip().contains(" ");
        List<String> lines =
                quoted ? words : List.of(words.stream().map(WhatIf::retype).collect(Collectors.joining(" ")));
        return lines.stream()
                .map(line -> BETWEEN.matcher(line).replaceAll(found -> found.group(1) == null ? "\n" : "$1"))
                .flatMap(commands -> Stream.of(commands.split("\n", -1)))
                .map(Words::literal)
                .collect(Collectors.joining("\n"));
    }

    /** A semicolon typed right after a closing quote has become part of that word, so it is moved back outside. */
    private static String retype(String word) {
        return word.length() > 1 && word.endsWith(";")
                ? Words.join(List.of(word.substring(0, word.length() - 1))) + ";"
                : Words.join(List.of(word));
    }
}
