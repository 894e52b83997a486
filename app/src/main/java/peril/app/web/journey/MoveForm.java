package peril.app.web.journey;

import java.util.List;
import peril.app.web.forms.People;
import peril.app.web.layout.ShownGroup;
import peril.group.Group;

/** Who is to move, and the groups that they could join. */
record MoveForm(ShownGroup group, List<String> picked) {
    People people() {
        return People.of(group, picked, false);
    }

    /** Empty groups too, as they keep their weather and orders. */
    List<String> elsewhere() {
        return group.world().journey().groups().stream()
                .map(Group::name)
                .filter(name -> !name.equals(group.name()))
                .toList();
    }
}
