package keyward.content.boons;

import keyward.rules.Actor;
import keyward.rules.PlayerActions;
import keyward.spell.Caster;
import keyward.spell.Rack;
import keyward.spell.Strike;

/** Asks for a word that starts with a vowel, when the crowd is close. */
final class Bellow extends Boon {
    Bellow() {
        super("bellow", Build.RHYME, "A word that starts with a vowel pushes back all others within 2 tiles.");
    }

    @Override
    public boolean suits(CharSequence word, Caster caster) {
        return Rack.vowel(word.charAt(0));
    }

    @Override
    public void after(Strike strike) {
        PlayerActions player = strike.player();
        for (Actor monster : strike.bystanders()) {
            if (suits(strike.spell()) && monster.movable() && strike.distance(player.tile(), monster.tile()) <= 2) {
                player.pushAway(monster);
            }
        }
    }
}
