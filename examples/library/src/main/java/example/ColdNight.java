package example;

import java.time.Duration;
import java.util.Map;
import peril.Game;

public final class ColdNight {
    public static void main(String[] arguments) {
        Game game = new Game(7);
        game.listen(System.out::println);
        game.add("Scout", Map.of("hp", 12, "con", 13, "fort", 3));
        game.expose("Scout", "cold", Map.of("temp", "-10F"));
        game.advance(Duration.ofHours(1));
        System.out.println("Hit points: " + game.member("Scout").hp());
        double dead = game.odds("advance 8h").member("Scout").dead();
        System.out.println("Dead in 8 more hours: " + Math.round(100 * dead) + "%");
    }
}
