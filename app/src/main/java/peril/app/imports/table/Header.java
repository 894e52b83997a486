package peril.app.imports.table;

import java.util.NavigableMap;

/** The line of a page that looks most like a header. Its score is 0 if none does. */
record Header(Page page, int line, int score) {
    private static final int MOST_SEARCHED = 200;

    /** Headings across the top are looked for first, then down the side. */
    static Header find(Page page, Headings<?> headings) {
        Header across = best(page, headings);
        return across.hasKey() ? across : across.better(best(page.turn(), headings));
    }

    private static Header best(Page page, Headings<?> headings) {
        return page.lines().entrySet().stream()
                .limit(MOST_SEARCHED)
                .map(line -> new Header(
                        page, line.getKey(), headings.score(line.getValue().values())))
                .reduce(new Header(page, 0, 0), Header::better);
    }

    /** Prefers the header with the higher score, then one whose page was read to its end, then this one. */
    Header better(Header other) {
        return other.score > score || (other.score == score && page.flaw() != null && other.page.flaw() == null)
                ? other
                : this;
    }

    boolean hasKey() {
        return score >= Headings.KEYED;
    }

    NavigableMap<Integer, String> texts() {
        return page.texts(line);
    }

    NavigableMap<Integer, NavigableMap<Integer, String>> below() {
        return page.lines().tailMap(line, false);
    }
}
