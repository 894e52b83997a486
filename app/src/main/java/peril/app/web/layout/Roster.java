package peril.app.web.layout;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import peril.app.web.http.Html;
import peril.group.Census;
import peril.group.Group;
import peril.hazard.Creature;
import peril.hazard.Scene;
import peril.text.UserText;

/**
 * Those of a group who have rows of their own. A crowd's are listed a page at a time, under the total that is open.
 *
 * @param page the path of the page that shows it
 * @param list the total that is open: a word for someone's health, or {@code all}; empty if none is
 * @param from how many of those {@code matching} come before the ones {@code listed}
 */
public record Roster(
        ShownGroup group, Census totals, String page, String list, int from, int matching, List<Creature> listed) {
    static final int PAGE_SIZE = Group.LARGEST_PARTY;
    static final String ALL = "all";

    /** A crowd has no rows until one of its totals is opened. */
    public static Roster of(GmPage.Visit visit, String page) {
        return of(visit, page, "");
    }

    /** A crowd opens on everyone. */
    public static Roster open(GmPage.Visit visit, String page) {
        return of(visit, page, ALL);
    }

    private static Roster of(GmPage.Visit visit, String page, String usualList) {
        ShownGroup group = ShownGroup.of(visit.world(), visit.query());
        List<Creature> members = group.members();
        Scene scene = visit.world().scene();
        List<Census.Health> health =
                members.stream().map(member -> Census.Health.of(member, scene)).toList();
        Census totals = Census.of(scene.now(), health);
        if (!group.isCrowd()) {
            return new Roster(group, totals, page, ALL, 0, members.size(), members);
        }
        String list = visit.query().has("list") ? visit.query().get("list") : usualList;
        List<Census.Health> wanted = Stream.of(Census.Health.values())
                .filter(each -> list.equals(ALL) || list.equals(UserText.word(each)))
                .toList();
        List<Creature> matching = IntStream.range(0, members.size())
                .filter(i -> wanted.contains(health.get(i)))
                .mapToObj(members::get)
                .toList();
        int lastPage = Math.max(0, matching.size() - 1) / PAGE_SIZE * PAGE_SIZE;
        int from = (int) Math.min(visit.query().count("from").orElse(0), lastPage);
        return new Roster(
                group,
                totals,
                page,
                list,
                from,
                matching.size(),
                matching.subList(from, Math.min(from + PAGE_SIZE, matching.size())));
    }

    /** Those listed, and then the group's objects. */
    public List<Creature> withObjects() {
        return Stream.concat(listed.stream(), group.objects().stream()).toList();
    }

    /** Opens this total, or closes it if it is open. */
    String toggle(String total) {
        return total.equals(list) ? link(group) : Html.link(page, "group", group.name(), "list", total);
    }

    String link(ShownGroup other) {
        return Html.link(page, "group", other.name());
    }

    String startingAt(int first) {
        return Html.link(page, "group", group.name(), "list", list, "from", Math.max(0, first));
    }
}
