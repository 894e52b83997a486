package peril.app.imports;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.text.Fault;
import peril.text.UserText;

/**
 * What an import will do to one character.
 *
 * @param choice what picks this one alone: the name, with a number if the files have it more than once
 * @param game the title of their game; empty if they are refused
 * @param summary what the file gives, as the log says it
 * @param values for someone new, all that the file gives; for someone known, the values that change
 * @param remarks what was defaulted or assumed, a sentence each
 * @param uncounted the sentence that names what might change a figure, and was not counted; may be empty
 * @param faults why an import that includes them cannot go ahead. If they are not refused, the cause is an earlier
 *     character of the same name.
 */
public record Preview(
        String name,
        String choice,
        Action action,
        String game,
        String summary,
        List<Value> values,
        List<String> remarks,
        String uncounted,
        List<Fault> faults) {

    /** Whether the name is new to the game, and if not, whether the sheet changes. */
    public enum Action {
        NEW,
        UPDATED,
        UNCHANGED,
        REFUSED
    }

    /**
     * One value on the sheet.
     *
     * @param before empty if there was none
     * @param working the arithmetic; empty if the file states the value
     */
    public record Value(String label, String before, String after, String working) {}

    public Preview {
        values = List.copyOf(values);
        remarks = List.copyOf(remarks);
    }

    static Preview refused(Candidate candidate, List<Fault> why) {
        return new Preview(
                UserText.printable(candidate.name()),
                candidate.choice(),
                Action.REFUSED,
                "",
                "",
                List.of(),
                List.of(),
                "",
                why);
    }

    Preview clashing(Fault why) {
        return new Preview(name, choice, action, game, summary, values, remarks, uncounted, List.of(why));
    }

    /** Whether the only obstacle is an earlier character of the same name. */
    public boolean clashes() {
        return !isRefused() && !faults.isEmpty();
    }

    public boolean isRefused() {
        return action == Action.REFUSED;
    }

    /** The same for a terminal. */
    List<String> report() {
        if (!faults.isEmpty()) {
            return Stream.concat(
                            Stream.of(choice + " (" + UserText.word(Action.REFUSED) + ")."),
                            faults.stream().map(fault -> "  " + fault))
                    .toList();
        }
        List<String> details = new ArrayList<>();
        String changes = values.stream()
                .filter(value -> !value.before().isEmpty())
                .map(value -> value.label() + " from " + value.before() + " to " + value.after())
                .collect(Collectors.joining("; "));
        if (!changes.isEmpty()) {
            details.add("Changed: " + changes + ".");
        }
        values.stream()
                .filter(value -> !value.working().isEmpty())
                .forEach(value -> details.add(value.label() + " " + value.after() + " = " + value.working()));
        details.addAll(remarks);
        if (!uncounted.isEmpty()) {
            details.add(uncounted);
        }
        List<String> lines = new ArrayList<>(List.of(choice + " (" + UserText.word(action)
                + (game.isEmpty() ? "" : ", " + game) + ")" + (summary.isEmpty() ? "" : ": " + summary) + "."));
        details.forEach(detail -> lines.add("  " + detail));
        return lines;
    }
}
