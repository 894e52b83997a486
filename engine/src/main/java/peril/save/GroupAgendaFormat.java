package peril.save;

import peril.group.GroupAgenda;
import peril.group.GroupCourse;
import peril.group.GroupWeather;
import peril.group.Meals;
import peril.group.Mingling;
import peril.hazard.Rulebook;
import peril.route.March;
import peril.route.Travel;
import peril.text.UserText;

/** The stored form of a group's courses, each under its slot's name. Users' saved files depend on these keys. */
final class GroupAgendaFormat {
    private GroupAgendaFormat() {}

    static JsonObject write(GroupAgenda agenda) {
        JsonObject tree = new JsonObject();
        agenda.courses().forEach(course -> tree.put(UserText.word(course.slot()), write(course)));
        return tree;
    }

    private static JsonObject write(GroupCourse.Scheduled course) {
        return switch (course.slot()) {
            case WEATHER ->
                new JsonObject()
                        .put("climate", JourneyFormat.writeClimate(((GroupWeather) course).climate()))
                        .put("today", JourneyFormat.writeClimate(((GroupWeather) course).today()));
            case MEALS -> new JsonObject();
            case TRAVEL -> TravelFormat.write((Travel) course);
            case MARCH -> TravelFormat.write((March) course);
            case MINGLING -> new JsonObject().put("meets", ((Mingling) course).meets());
        };
    }

    static GroupAgenda read(JsonObject tree, Rulebook rulebook) {
        GroupAgenda agenda = GroupAgenda.USUAL;
        for (String slot : tree.keys()) {
            agenda = agenda.with(
                    read(UserText.choice(slot, "course", GroupCourse.Slot.values()), tree.tree(slot), rulebook));
        }
        return agenda;
    }

    private static GroupCourse.Scheduled read(GroupCourse.Slot slot, JsonObject tree, Rulebook rulebook) {
        return switch (slot) {
            case WEATHER ->
                new GroupWeather(
                        JourneyFormat.readClimate(tree.tree("climate")),
                        tree.has("today") ? JourneyFormat.readClimate(tree.tree("today")) : null);
            case MEALS -> new Meals();
            case TRAVEL -> TravelFormat.readTravel(tree, rulebook);
            case MARCH -> TravelFormat.readMarch(tree);
            case MINGLING -> new Mingling(tree.whole("meets"));
        };
    }
}
