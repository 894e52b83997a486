package peril.app.web.journey;

import java.util.List;
import peril.app.web.forms.Input;
import peril.app.web.forms.People;
import peril.app.web.layout.ShownGroup;

/** Who takes shelter, and how warm it is.  */
record CampForm(WeatherView weather, List<String> picked) {
    People people() {
        ShownGroup group = weather.group();
        return People.of(group, picked.isEmpty() && group.isCrowd() ? List.of(group.everyone()) : picked, true);
    }

    List<Input> inputs() {
        return List.of(
                Input.text("--warms", "Warmer by", List.of("10F", "20F", "30F", "50F"))
                        .hinting("Leave it empty to keep the weather out altogether."),
                Input.text("--daily", "Each day", List.of("20:00-06:00", "18:00-06:00", "12:00-16:00"))
                        .otherwise("all the time"),
                Input.text("--for", "How long", List.of("1h", "8h", "1d", "3d")).otherwise("until broken"));
    }
}
