package keyward.content.monsters;

import java.util.List;
import keyward.rules.Kind;
import keyward.rules.Monster;

/** Five fights in one: it borrows the rule of the monster whose letter it shows. */
final class Beast extends HealthBoss {
    private final List<Kind> forms = List.of(new Boar(), new Eye(), new Archer(), new Spider(), new Toad());

    Beast() {
        super(
                "beast",
                2,
                "a boar. It marks a line and charges; a wall stuns it.",
                "an eye. It marks the tile it sees you on, and burns it.",
                "an archer. It aims down a row or column, shoots, then rests.",
                "a spider. It scuttles closer, and bites only on the diagonal.",
                "a toad. It marks your tile, then pounces on it.");
    }

    @Override
    public String rule() {
        return "Acts like the monster whose letter it shows. Lost letters come to life.";
    }

    @Override
    protected Kind form(Monster self) {
        return forms.get(place(self));
    }
}
