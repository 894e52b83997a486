package peril.odds.model;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The weights from which one character's curves are drawn: chances, or counts of trials. */
public final class CurveSums {
    /** Everyone at one checkpoint. */
    public static final class Point {
        public double alive;
        public double helpless;
        public double down;

        /** Alive, and down or helpless or both. */
        public double fallen;

        public double afflicted;
        public double hp;

        public double dead;
    }

    /** Those for whom it is over at one time. */
    public static final class Ending {
        public double clear;
        public double dead;
    }

    private Point[] points = {};
    private final Map<Long, Ending> endings = new HashMap<>();

    public Point point(int index) {
        return index < points.length ? points[index] : grow(index);
    }

    private Point grow(int index) {
        int had = points.length;
        points = Arrays.copyOf(points, 2 * index + 1);
        for (int i = had; i < points.length; i++) {
            points[i] = new Point();
        }
        return points[index];
    }

    public void add(int index, Situation situation, int vitals, double weight) {
        int marks = situation.marks.of(vitals);
        Point point = point(index);
        if ((marks & VitalsFlags.DEAD) != 0) {
            point.dead += weight;
        } else {
            point.alive += weight;
            if ((marks & (VitalsFlags.HELPLESS | VitalsFlags.DOWN | VitalsFlags.OUT)) != 0) {
                point.helpless += (marks & VitalsFlags.HELPLESS) != 0 ? weight : 0;
                point.down += (marks & VitalsFlags.DOWN) != 0 ? weight : 0;
                point.fallen += (marks & VitalsFlags.OUT) != 0 ? weight : 0;
            }
            point.afflicted += situation.isAfflicted ? weight : 0;
            point.hp += weight * situation.marks.hp(vitals);
        }
    }

    public void end(long elapsed, boolean dead, double weight) {
        Ending ending = endings.computeIfAbsent(elapsed, missing -> new Ending());
        ending.clear += dead ? 0 : weight;
        ending.dead += dead ? weight : 0;
    }

    public void add(CurveSums other) {
        for (int i = 0; i < other.points.length; i++) {
            Point sum = point(i);
            Point more = other.points[i];
            sum.alive += more.alive;
            sum.helpless += more.helpless;
            sum.down += more.down;
            sum.fallen += more.fallen;
            sum.afflicted += more.afflicted;
            sum.hp += more.hp;
            sum.dead += more.dead;
        }
        other.endings.forEach((elapsed, more) -> {
            end(elapsed, false, more.clear);
            end(elapsed, true, more.dead);
        });
    }

    /** By seconds from the start. */
    public NavigableMap<Long, Ending> endings() {
        return new TreeMap<>(endings);
    }
}
