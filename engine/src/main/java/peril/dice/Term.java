package peril.dice;

import java.util.Arrays;

/** A node of a dice expression. */
sealed interface Term {
    long roll(Dice.Faces faces);

    long least();

    long most();

    int dice();

    Spread spread();

    String text();

    record Fixed(long value) implements Term {
        @Override
        public long roll(Dice.Faces faces) {
            return value;
        }

        @Override
        public long least() {
            return value;
        }

        @Override
        public long most() {
            return value;
        }

        @Override
        public int dice() {
            return 0;
        }

        @Override
        public Spread spread() {
            return Spread.certain((int) value);
        }

        @Override
        public String text() {
            return Long.toString(value);
        }
    }

    /** {@code count} dice, of which the {@code kept} highest or lowest are added. */
    record Pool(int count, int sides, int kept, boolean highest) implements Term {
        @Override
        public long roll(Dice.Faces faces) {
            int[] shown = new int[count];
            for (int i = 0; i < count; i++) {
                shown[i] = faces.next(sides);
            }
            if (kept < count) {
                Arrays.sort(shown);
            }
            long total = 0;
            for (int i = 0; i < kept; i++) {
                total += shown[highest ? count - 1 - i : i];
            }
            return total;
        }

        @Override
        public long least() {
            return kept;
        }

        @Override
        public long most() {
            return (long) kept * sides;
        }

        @Override
        public int dice() {
            return count;
        }

        @Override
        public Spread spread() {
            return kept == count ? Pools.sum(count, sides) : Pools.keep(count, sides, kept, highest);
        }

        @Override
        public String text() {
            return count + "d" + sides + (kept == count ? "" : (highest ? "kh" : "kl") + kept);
        }
    }

    /** Two terms and one of {@code + - * /}. Bounds are stored, since a long chain would walk itself again and again. */
    record Sum(Term left, char sign, Term right, long least, long most) implements Term {
        static Sum of(Term left, char sign, Term right) {
            long least = Long.MAX_VALUE;
            long most = Long.MIN_VALUE;
            // If the divisor's range spans zero, the quotient is most extreme at 1 and -1.
            boolean spans = sign == '/' && right.least() < 0 && right.most() > 0;
            for (long a : new long[] {left.least(), left.most()}) {
                for (long b : spans ? new long[] {-1, 1} : new long[] {right.least(), right.most()}) {
                    long corner = apply(a, sign, sign == '/' && b == 0 ? Long.signum(right.least() + right.most()) : b);
                    least = Math.min(least, corner);
                    most = Math.max(most, corner);
                }
            }
            return new Sum(left, sign, right, least, most);
        }

        private static long apply(long a, char sign, long b) {
            return switch (sign) {
                case '+' -> a + b;
                case '-' -> a - b;
                case '*' -> a * b;
                default -> Math.floorDiv(a, b);
            };
        }

        @Override
        public long roll(Dice.Faces faces) {
            return apply(left.roll(faces), sign, right.roll(faces));
        }

        @Override
        public int dice() {
            return left.dice() + right.dice();
        }

        @Override
        public Spread spread() {
            return left.spread().combine(right.spread(), (a, b) -> (int) apply(a, sign, b));
        }

        /** With no more brackets than were typed, so that the text is within the parser's limits too. */
        @Override
        public String text() {
            if (isNegation()) {
                return "-" + text(right, Grip.FACTOR);
            }
            return grip(this) == Grip.PRODUCT
                    ? text(left, Grip.PRODUCT) + sign + text(right, Grip.FACTOR)
                    : left.text() + sign + text(right, Grip.PRODUCT);
        }

        /** Operator precedence, which decides where brackets are needed. */
        private enum Grip {
            SUM,
            PRODUCT,
            FACTOR
        }

        private static String text(Term term, Grip needed) {
            return grip(term).compareTo(needed) < 0 ? "(" + term.text() + ")" : term.text();
        }

        private static Grip grip(Term term) {
            if (term instanceof Sum sum && !sum.isNegation()) {
                return sum.sign == '*' || sum.sign == '/' ? Grip.PRODUCT : Grip.SUM;
            }
            return Grip.FACTOR;
        }

        private boolean isNegation() {
            return sign == '-'
                    && left instanceof Fixed zero
                    && zero.value() == 0
                    && (!(right instanceof Sum) || grip(right) == Grip.SUM);
        }
    }
}
