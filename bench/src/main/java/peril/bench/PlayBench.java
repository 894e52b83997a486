package peril.bench;

import java.util.List;
import peril.dice.SeededDice;
import peril.script.Script;

/** Playing scripts, and how that grows with their length and party. */
final class PlayBench {
    private PlayBench() {}

    static void run() throws Exception {
        double year = time("6 characters, 1 year", journey(6, 1));
        double decade = time("6 characters, 10 years", journey(6, 10));
        double crowd = time("60 characters, 1 year", journey(60, 1));
        Timing.report("10 years against 1", decade / year, "x");
        Timing.report("60 characters against 6", crowd / year, "x");
        Launchers.report("peril run examples/trek.peril, whole process", 9, "run", "examples/trek.peril");
        Launchers.report("peril roll 3d6, whole process", 9, "roll", "3d6");
        Launchers.report("peril hazards anthrax, whole process", 9, "hazards", "anthrax");
    }

    private static double time(String what, String text) throws Exception {
        double millis = Timing.warm(9, () -> Script.parse(text).play(new SeededDice(1), event -> Timing.kept = event));
        Timing.report(what + ": read and played with its log, warm", millis, "ms");
        return millis;
    }

    /** Each week: two cold nights, a torch, a sting and a disease. The party is tough, and mended weekly, so all stay in play. */
    static String journey(int characters, int years) {
        StringBuilder script = new StringBuilder();
        for (int i = 0; i < characters; i++) {
            script.append("add C")
                    .append(i)
                    .append(" --level 9 --hp 90 --con 18 --fort 10 --survival 6 --endurance 2 --gear cold-gear\n");
        }
        List<String> diseases = List.of("salmonella", "dysentery", "pneumonia", "hantavirus");
        for (int week = 0; week < 52 * years; week++) {
            script.append("expose all ")
                    .append(diseases.get(week % diseases.size()))
                    .append('\n')
                    .append("""
                    expose all small-radscorpion
                    light C0 torch
                    expose all cold --temp -10F --daily 20:00-06:00 --for 2d
                    advance 7d
                    set all --status up --con-damage 0 --con-drain 0 --current-hp 90
                    """);
        }
        return script.toString();
    }
}
