package peril.paste;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import peril.text.English;
import peril.text.UserText;

/** Takes HTML, Markdown and typesetting off a paragraph, and leaves its words and line breaks. */
public final class Markup {
    private record Rule(Pattern pattern, String replacement) {
        Rule(String regex, String replacement) {
            this(Pattern.compile(regex), replacement);
        }
    }

    private static final int LONGEST = 80_000;
    private static final List<Rule> TAGS = List.of(
            new Rule("<span class=\"(?:action-glyph|pf2-icon)\">\\w{0,3}</span>", ""),
            new Rule("</row>(?:<actions [^<>]{0,100}>)?<row>", " "),
            new Rule("(?i)</?(?:p|br|hr|li|div|tr|h\\d|title|row|column)\\b[^<>]{0,500}>", "\n"),
            new Rule("(?i)<trait label=\"([^\"<>]{1,40})\"[^<>]{0,500}>", " $1 "),
            new Rule("</?[a-zA-Z][^<>]{0,500}>", ""));
    private static final List<Rule> MARKDOWN = List.of(
            new Rule("\\[\\[(?:[^\\[\\]|]{0,200}\\|)?([^\\[\\]|]{1,200})]]", "$1"),
            new Rule("\\[([^\\[\\]]{0,200})]\\([^()\\s]{1,300}(?: \"[^\"]{0,100}\")?\\)", "$1"),
            // A name in bold ends there, though prose follows on its line.
            new Rule("\\A\\s*\\*\\*([^*\n]{1,80})\\*\\* +(?=\\p{Lu}\\p{Ll}*+ \\p{Ll})", "$1\n"),
            new Rule("(?m)^ *(?:```.*|[-=_*]{3,} *|#+ *Stages *)$", ""),
            new Rule("(?m)^(?: *>)* *(?:#+ +|[-*•] +|title: )?", ""),
            new Rule("\\*\\*|__|[`\\\\]|(?<!\\d)\\*|\\*(?!\\d)|(?<![\\p{L}\\d])_|_(?![\\p{L}\\d])", ""),
            new Rule("\u00AD\n?", ""),
            // A word that the typesetter broke at a line's end, unless the hyphen is its own.
            new Rule("(?i)(?<=\\boff|\\bflat|\\d)- *\n *(?=[a-z])", "-"),
            new Rule("(?<=\\p{L})- *\n *(?=\\p{Ll})", ""),
            new Rule(" {2,}", " "),
            new Rule(" ?\n[ \n]*", "\n"),
            new Rule("(?<=\\()\\s|\\s(?=[,;)])", ""));

    private static final Pattern ENTITY = Pattern.compile("&(#\\d{1,5}|#x\\p{XDigit}{1,4}|[a-z]{2,6});");
    private static final Map<String, String> ENTITIES = Map.ofEntries(
            Map.entry("amp", "&"),
            Map.entry("lt", "<"),
            Map.entry("gt", ">"),
            Map.entry("quot", "\""),
            Map.entry("ldquo", "\""),
            Map.entry("rdquo", "\""),
            Map.entry("apos", "'"),
            Map.entry("lsquo", "'"),
            Map.entry("rsquo", "'"),
            Map.entry("nbsp", " "),
            Map.entry("ensp", " "),
            Map.entry("emsp", " "),
            Map.entry("thinsp", " "),
            Map.entry("ndash", "-"),
            Map.entry("mdash", "-"),
            Map.entry("minus", "-"),
            Map.entry("times", "x"));

    private Markup() {}

    /** One that is far too long for a block is left as it is, to be refused. {@code own} first takes off any markup that is one game's. */
    public static String plain(String paragraph, UnaryOperator<String> own) {
        if (paragraph.length() > LONGEST) {
            return paragraph;
        }
        String text = ENTITY.matcher(apply(TAGS, own.apply(paragraph))).replaceAll(Markup::entity);
        return apply(MARKDOWN, UserText.plain(Normalizer.normalize(text, Normalizer.Form.NFKC)))
                .strip();
    }

    static String oneLine(String line) {
        return plain(line, UnaryOperator.identity()).replace('\n', ' ');
    }

    private static String apply(List<Rule> rules, String marked) {
        String text = marked;
        for (Rule rule : rules) {
            text = rule.pattern().matcher(text).replaceAll(rule.replacement());
        }
        return text;
    }

    private static String entity(MatchResult entity) {
        String name = entity.group(1);
        return Matcher.quoteReplacement(
                name.startsWith("#")
                        ? Character.toString(
                                name.startsWith("#x")
                                        ? Integer.parseInt(name.substring(2), 16)
                                        : Integer.parseInt(name.substring(1)))
                        : ENTITIES.getOrDefault(name, entity.group()));
    }

    /** On one line, without the punctuation that joined it to its neighbours. */
    public static String trimmed(String words) {
        String text = words.replace('\n', ' ');
        int from = 0;
        int to = text.length();
        while (from < to && " ;,.:|".indexOf(text.charAt(from)) >= 0) {
            from++;
        }
        while (from < to && " ;,.:|".indexOf(text.charAt(to - 1)) >= 0) {
            to--;
        }
        return text.substring(from, to);
    }

    /** A name as it is written in a sentence. Books set one in capitals. */
    public static String name(String printed) {
        if (!printed.equals(printed.toUpperCase(Locale.ROOT))) {
            return printed;
        }
        return Pattern.compile("(?<![\\p{L}\\d'’])(?![IVX]{1,4}\\b(?!'))(\\p{L})([\\p{L}'’]*)")
                .matcher(printed)
                .replaceAll(word -> word.start() > 0 && word.group().matches("OF|THE|AND|IN|ON")
                        ? word.group().toLowerCase(Locale.ROOT)
                        : word.group(1) + word.group(2).toLowerCase(Locale.ROOT));
    }

    /** With a capital for each word, as a name that a list has in lower case needs. */
    public static String titled(String name) {
        return Pattern.compile("(?<=^| )\\p{Ll}").matcher(name).replaceAll(first -> English.capital(first.group()));
    }
}
