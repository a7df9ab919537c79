package keyward.run;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import keyward.content.boons.Boon;
import keyward.content.boons.Boons;
import keyward.grid.Move;
import keyward.spell.Link;
import org.jspecify.annotations.Nullable;

/** One thing that the player does. Its text is what a recording stores and what plain mode reads. */
public sealed interface Command {
    String text();

    record Go(Move move) implements Command {
        @Override
        public String text() {
            return move.id();
        }
    }

    /** {@code direction} is {@code WAIT} for a boon that needs none. */
    record Use(Boon boon, Move direction) implements Command {
        @Override
        public String text() {
            return direction == Move.WAIT ? boon.id() : boon.id() + " " + direction.id();
        }
    }

    /** The thread is empty for a true word, and for one that only opens a vault. */
    record Cast(String word, List<Link> thread) implements Command {
        public Cast {
            thread = List.copyOf(thread);
        }

        @Override
        public String text() {
            return "cast " + word
                    + thread.stream().map(link -> " " + link.text()).collect(Collectors.joining());
        }
    }

    /** {@code replaced} is the boon given up for it. If none is named and the slots are full, the oldest goes. */
    record Choose(Boon boon, @Nullable Boon replaced) implements Command {
        public Choose(Boon boon) {
            this(boon, null);
        }

        /** The boon that a hero gives up by this choice, if any. */
        public @Nullable Boon givenUp(Hero hero) {
            return replaced == null && hero.mustSwapFor(boon) ? hero.slots().get(0) : replaced;
        }

        @Override
        public String text() {
            return "choose " + boon.id() + (replaced == null ? "" : " for " + replaced.id());
        }
    }

    record Drop(char letter) implements Command {
        @Override
        public String text() {
            return "drop " + letter;
        }
    }

    enum Simple implements Command {
        ASCEND,
        DESCEND,
        /** Puts a puzzle floor back as it was on arrival. */
        RESTART,
        /** Takes none of the boons on offer. */
        PASS,
        UNDO;

        @Override
        public String text() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The command with exactly this text, or null. */
    static @Nullable Command parse(String text) {
        List<String> words = List.of(text.split(" ", -1));
        String object = words.size() > 1 ? words.get(1) : "";
        Command command = switch (words.get(0)) {
            case "ascend" -> Simple.ASCEND;
            case "descend" -> Simple.DESCEND;
            case "restart" -> Simple.RESTART;
            case "pass" -> Simple.PASS;
            case "undo" -> Simple.UNDO;
            case "cast" ->
                object.matches("[a-z]+")
                        ? new Cast(
                                object,
                                words.stream()
                                        .skip(2)
                                        .flatMap(link -> Stream.ofNullable(Link.parse(link)))
                                        .toList())
                        : null;
            case "drop" -> object.matches("[a-z]") ? new Drop(object.charAt(0)) : null;
            case "choose" -> {
                Boon boon = Boons.named(object);
                yield boon == null ? null : new Choose(boon, Boons.named(words.size() > 3 ? words.get(3) : ""));
            }
            default -> moveOrUse(words.get(0), object);
        };
        return command != null && command.text().equals(text) ? command : null;
    }

    private static @Nullable Command moveOrUse(String verb, String object) {
        Boon boon = Boons.named(verb);
        for (Move move : Move.ALL) {
            if (boon == null && move.id().equals(verb)) {
                return new Go(move);
            }
            if (boon != null
                    && boon.uses() > 0
                    && (boon.aimed() ? move != Move.WAIT && move.id().equals(object) : move == Move.WAIT)) {
                return new Use(boon, move);
            }
        }
        return null;
    }
}
