package peril.bench;

import peril.dice.SeededDice;
import peril.script.Script;

/** A party on the road and a plague in a town, and how each grows with its people and days. */
final class JourneyBench {
    private JourneyBench() {}

    static void run() throws Exception {
        double year = time("6 on the road, 1 year", road(6, 365));
        Timing.report("10 years against 1", time("6 on the road, 10 years", road(6, 3650)) / year, "x");
        Timing.report("60 people against 6", time("60 on the road, 1 year", road(60, 365)) / year, "x");
        double march = time("6 on a route, 1 year", route(6, 365));
        Timing.report("10 years against 1", time("6 on a route, 10 years", route(6, 3650)) / march, "x");
        Timing.report("60 people against 6", time("60 on a route, 1 year", route(60, 365)) / march, "x");
        double village = time("A town of 100, 90 days", town(100));
        Timing.report("1,000 people against 100", time("A town of 1,000, 90 days", town(1000)) / village, "x");
    }

    private static double time(String what, String text) throws Exception {
        double millis = Timing.warm(5, () -> Script.parse(text).play(new SeededDice(1), event -> Timing.kept = event));
        Timing.report(what + ": read and played with its log, warm", millis, "ms");
        return millis;
    }

    /** About one day in four is below freezing. The party is tough, so all stay in play. */
    private static String road(int people, int days) {
        return """
                add C --count %d --level 9 --hp 90 --con 18 --fort 6 --survival 6 --gear cold-gear
                give party food --count 30
                give party water --count 10
                give party stimpak --count 50
                weather party --day 38F --night 10F --varies 2d20-21
                shelter party --warms 50F --daily 18:00-06:00
                aid party
                when party hp under 90%% then use them stimpak
                when party food under %d then give them food --count 30
                when party water under %d then give them water --count 10
                when party has disease then rest them bed
                when party at 20:00 then heal them 1
                advance %dd
                """.formatted(people, 2 * people, 2 * people, days);
    }

    /** A guide's roll, an hour of forced march and foraging for everyone, and four rolls for encounters, each day. */
    private static String route(int people, int days) {
        return """
                add C --count %d --level 9 --hp 90 --con 14 --fort 9 --survival 6
                give party food --count 900000 --common
                give party water --count 900000 --common
                route party 99999mi hills --weather temperate --encounters ash-flats
                shelter party --daily 22:00-06:00
                aid party
                march party --hours 9 --forage party
                advance %dd
                """.formatted(people, days);
    }

    /** One in fifty starts it, and the sick are moved to a ward from day 30, by when most have caught it. */
    private static String town(int people) {
        return """
                add Carrier --count %d --group town --hp 6
                expose town smallpox --no-save
                add Villager --count %d --group town --hp 6
                mingle town 2
                advance 30d
                when town has smallpox then move them ward
                advance 60d
                """.formatted(people / 50, people - people / 50);
    }
}
