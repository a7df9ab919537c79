package keyward.cli;

import java.util.Iterator;
import keyward.content.heroes.HeroClass;
import keyward.content.heroes.Heroes;

/** What {@code --hero} accepts, for its help and its refusal. */
final class HeroNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
        return Heroes.ALL.stream().map(HeroClass::id).iterator();
    }
}
