package peril.paste;

import java.util.List;
import peril.text.UserText;

/**
 * One creature's whole stat block.
 *
 * @param line where it starts, from 1; 0 in a file that has no lines to speak of
 * @param text as it was pasted, markup and all, from its name on
 */
public record Monster(int line, String name, String text) {
    /** What a hazard of this creature is called. Words that the two names share are said once, as in "Giant Viper Venom". */
    public String nameFor(String ability) {
        List<String> own = List.of(name.replaceFirst(" ?\\(.*", "").split(" ", -1));
        List<String> its = List.of(ability.split(" ", -1));
        for (int shared = Math.min(own.size(), its.size()); shared > 0; shared--) {
            if (UserText.key(String.join(" ", its.subList(0, shared)))
                    .replaceFirst("'s?$", "")
                    .equals(UserText.key(String.join(" ", own.subList(own.size() - shared, own.size()))))) {
                return (String.join(" ", own.subList(0, own.size() - shared)) + " " + ability).strip();
            }
        }
        return (String.join(" ", own) + " " + ability).strip();
    }

    /** Its lines with no markup. One that is blank, or was only markup, is empty. */
    public List<String> plainLines() {
        return text.lines().map(Markup::oneLine).toList();
    }
}
