package keyward.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import keyward.content.boons.Boon;
import keyward.content.boons.Boons;
import keyward.content.heroes.HeroClass;
import keyward.generation.Difficulty;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.Hero;
import keyward.run.Tally;
import org.jspecify.annotations.Nullable;

/** The words for the choice of a boon or a hero, which every interface shares. */
public final class Offer {
    public static final String PASS = "Take no boon: heal " + Tally.PASS_HEALING + ", and score " + Tally.PASS + ".";

    private Offer() {}

    /** A hero's style, numbers in the standard game and first boon. */
    public static String hero(HeroClass hero) {
        return hero.style() + " Health " + hero.health(Difficulty.STANDARD.health()) + ", rack " + hero.rackSize() + "."
                + hero.boons().stream()
                        .map(boon -> " " + English.capital(boon.id()) + ": " + boon.effect())
                        .collect(Collectors.joining());
    }

    /** The build that the player holds. */
    public static String held(Hero hero) {
        List<String> names =
                hero.slots().stream().map(boon -> English.capital(boon.id())).toList();
        return names.isEmpty()
                ? "Your " + Hero.SLOTS + " slots are empty."
                : "Slots, " + names.size() + " of " + Hero.SLOTS + ": " + String.join(", ", names) + ".";
    }

    /** An offer as numbered sentences, or none if there is no offer. */
    public static List<String> lines(Game game) {
        List<String> lines = new ArrayList<>();
        for (Boon boon : game.offer()) {
            lines.add((lines.isEmpty() ? "Choose a boon by name or number. " : "") + (lines.size() + 1) + ", "
                    + boon.id() + ": " + Describer.boon(boon));
        }
        if (!lines.isEmpty()) {
            lines.add((lines.size() + 1) + ", pass: " + PASS);
            lines.add(held(game.hero()));
        }
        game.offer().stream()
                .filter(game.hero()::mustSwapFor)
                .findFirst()
                .ifPresent(boon -> lines.add("To take a new one you must give one up, as in: " + boon.id() + " for "
                        + game.hero().slots().get(0).id() + "."));
        return lines;
    }

    /** The choice that a line makes, as in {@code 2}, {@code pass} or {@code 2 for 1}, or null. Names do as well as numbers. */
    public static @Nullable Command parse(Game game, String line) {
        List<String> words = List.of(line.strip().split("\\s+", 0));
        if (words.equals(List.of(String.valueOf(game.offer().size() + 1)))
                && !game.offer().isEmpty()) {
            return Command.Simple.PASS;
        }
        Boon boon = pick(game.offer(), words.get(0));
        if (boon == null || !game.offer().contains(boon)) {
            return null;
        }
        if (words.size() == 1) {
            return new Command.Choose(boon);
        }
        Boon replaced = words.size() == 3 && words.get(1).equals("for")
                ? pick(game.hero().slots(), words.get(2))
                : null;
        return replaced == null ? null : new Command.Choose(boon, replaced);
    }

    private static @Nullable Boon pick(List<Boon> boons, String nameOrNumber) {
        for (int i = 0; i < boons.size(); i++) {
            if (nameOrNumber.equals(String.valueOf(i + 1))) {
                return boons.get(i);
            }
        }
        return Boons.named(nameOrNumber);
    }
}
