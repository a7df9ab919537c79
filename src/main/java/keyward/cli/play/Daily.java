package keyward.cli.play;

import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import keyward.cli.common.UsageException;
import keyward.content.heroes.HeroClass;
import keyward.content.heroes.Heroes;
import keyward.random.Seed;
import keyward.run.Dungeon;
import org.jspecify.annotations.Nullable;

/** The daily dungeons, each known by its UTC date as in {@code 2027-01-02}. */
final class Daily {
    private static final String PREFIX = "daily-";
    static final String DATE = "\\d{4}-\\d\\d-\\d\\d";

    private Daily() {}

    static Seed seed(String date) {
        return Seed.parse(PREFIX + date);
    }

    /** The date of the daily whose dungeon this is, if any. */
    static @Nullable String dateOf(Dungeon dungeon) {
        return dungeon.standard() ? dateOf(dungeon.seed()) : null;
    }

    /** Who plays a dungeon unless a hero is asked for. A daily's date decides. */
    static HeroClass usualHero(Dungeon dungeon) {
        String date = dateOf(dungeon);
        return date == null
                ? dungeon.usualHero()
                : Heroes.ofDay(LocalDate.parse(date).toEpochDay());
    }

    /** The date that a seed's text names, or null if it is not a daily's. */
    static @Nullable String dateOf(@Nullable Seed seed) {
        String date =
                seed != null && seed.text().startsWith(PREFIX) ? seed.text().substring(PREFIX.length()) : "";
        return isDate(date) ? date : null;
    }

    /** The date that was typed after {@code --daily}, if any. */
    static String parse(String typed, String today) {
        String date = typed.isEmpty() ? today : typed.strip();
        if (!isDate(date)) {
            throw new UsageException("--daily takes a date such as " + today + ", or nothing, not '" + typed + "'");
        }
        if (date.compareTo(today) > 0) {
            throw new UsageException("the daily of " + date + " has not begun: in UTC, today is " + today);
        }
        return date;
    }

    private static boolean isDate(String text) {
        try {
            return text.matches(DATE) && LocalDate.parse(text).toString().equals(text);
        } catch (DateTimeParseException e) {
            return false;
        }
    }
}
