package keyward.cli.floors;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** The whole numbers from {@code min} to {@code max}, both included. */
record Range(int min, int max) {
    static final Range ANY = new Range(0, Integer.MAX_VALUE);

    boolean contains(int value) {
        return value >= min && value <= max;
    }

    /** Reads {@code N}, {@code MIN-MAX}, {@code MIN-} or {@code -MAX}. */
    static final class Converter implements ITypeConverter<Range> {
        private static final Pattern FORM = Pattern.compile("(\\d{1,9})|(\\d{1,9})?-(\\d{1,9})?");

        @Override
        public Range convert(String text) {
            Matcher form = FORM.matcher(text.strip());
            if (form.matches()) {
                String low = form.group(form.group(1) != null ? 1 : 2);
                String high = form.group(form.group(1) != null ? 1 : 3);
                Range range = new Range(
                        low == null ? ANY.min : Integer.parseInt(low), high == null ? ANY.max : Integer.parseInt(high));
                if (range.min <= range.max) {
                    return range;
                }
            }
            throw new TypeConversionException("a range is N, MIN-MAX, MIN- or -MAX, from low to high, as in 2-4");
        }
    }
}
