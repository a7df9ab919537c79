package keyward.ui;

import keyward.rules.Cause;
import keyward.rules.Event;
import keyward.rules.Floor;
import keyward.run.Notice;
import org.jspecify.annotations.Nullable;

/** The sentence for each event and each notice, where it has one of its own. */
final class EventWording {
    private EventWording() {}

    /** Null for an event that the map shows well enough, or that {@link Narrator} tells of together with others. */
    static @Nullable Message of(Event event, Floor floor) {
        if (event instanceof Event.OfMonster ofMonster) {
            return ofMonster(ofMonster);
        }
        if (event instanceof Event.PlayerHurt hurt) {
            String verb = hurt.cause() instanceof Cause.ByGround ? " cost you " : " hits you for ";
            return Message.bad("The " + hurt.cause().name() + verb + hurt.damage() + ".");
        }
        if (event instanceof Event.PlayerShielded shielded) {
            return Message.good("You turn aside the " + shielded.cause().name() + ".");
        }
        if (event instanceof Event.PlayerHealed healed) {
            return healing(healed.health());
        }
        if (event instanceof Event.KeyTaken) {
            return Message.notable("You take the key, and the whole floor wakes!");
        }
        if (event instanceof Event.DoorLocked) {
            return Message.plain(Reasons.LOCKED);
        }
        if (event instanceof Event.DoorBarred) {
            return Message.bad(Reasons.barred(floor));
        }
        if (event instanceof Event.DoorUnbarred) {
            return Message.notable(
                    "The " + Describer.boss(floor) + " is dead! Its followers flee, and the door is unbarred.");
        }
        if (event instanceof Event.Omen omen) {
            return Message.notable("Footsteps: something comes in " + English.count(omen.turns(), "turn") + ".");
        }
        if (event instanceof Event.RuneAppeared rune) {
            return Message.quiet("A rune appears, for the letter " + Character.toUpperCase(rune.letter()) + ".");
        }
        return event instanceof Event.ArrivedUnseen ? Message.plain("Something has arrived.") : null;
    }

    private static @Nullable Message ofMonster(Event.OfMonster event) {
        String name = event.kind().id();
        if (event instanceof Event.Wound wound) {
            return wound(wound);
        }
        if (event instanceof Event.Fell) {
            return Message.good("The " + name + " falls into the chasm.");
        }
        if (event instanceof Event.Stunned) {
            return Message.good("The " + name + " is stunned.");
        }
        if (event instanceof Event.Did did) {
            return Message.notable("The " + name + " " + did.kind().tell(did.deed()));
        }
        if (event instanceof Event.Broke broke) {
            return Message.notable("Its " + Character.toUpperCase(broke.letter()) + " breaks!");
        }
        if (event instanceof Event.Unharmed unharmed
                && unharmed.kind().boss()
                && unharmed.cause().player()) {
            return Message.plain("The " + name + " is unharmed.");
        }
        if (event instanceof Event.Stole) {
            return Message.bad("The " + name + " snatches at your vowels!");
        }
        if (event instanceof Event.Hatched) {
            return Message.plain(
                    English.capital(English.a(name)) + " " + event.kind().entrance());
        }
        return event instanceof Event.Arrived ? Message.plain(English.capital(English.a(name)) + " arrives.") : null;
    }

    private static @Nullable Message wound(Event.Wound wound) {
        boolean slain = wound instanceof Event.Slain;
        String victim = " the " + wound.kind().id() + ".";
        if (wound.cause().player()) {
            return slain ? Message.good("You slay" + victim) : Message.plain("You hit" + victim);
        }
        if (wound.cause() instanceof Cause.ByGround ground) {
            // A fall does no damage, and has a sentence of its own.
            return wound.damage() == 0
                    ? null
                    : Message.good(English.capital(ground.name()) + (slain ? " slay" : " wound") + victim);
        }
        return Message.good("The " + wound.cause().name() + (slain ? " slays" : " hits") + victim);
    }

    /** Null for the letters and the new floor, which {@link Narrator} tells of itself. */
    static @Nullable Message of(Notice notice, int depth) {
        if (notice instanceof Notice.Learnt learnt) {
            return Message.notable("You learn "
                    + Describer.trueWord(learnt.word().word()) + ". It is free once, and then costs its letters.");
        }
        if (notice instanceof Notice.VaultFound vault) {
            return Message.notable(
                    "A vault. Cast a word that fits " + Describer.seal(vault.seal()) + " here for a rare boon.");
        }
        if (notice instanceof Notice.WordScored scored && scored.points() > 0) {
            return Message.good("+" + scored.points() + " points.");
        }
        if (notice instanceof Notice.VaultOpened) {
            return Message.notable("The vault opens!");
        }
        if (notice instanceof Notice.Cleared cleared) {
            return Message.good("Floor " + depth + " cleared: +" + cleared.points() + " points.");
        }
        if (notice instanceof Notice.ParBeaten par) {
            return Message.good("You beat par by " + English.count(par.turns(), "turn") + "!");
        }
        if (notice instanceof Notice.BoonLost lost) {
            return Message.plain("You give up " + English.capital(lost.boon().id()) + ".");
        }
        if (notice instanceof Notice.Passed passed) {
            return Message.good("You pass: +" + passed.points() + " points.");
        }
        if (notice instanceof Notice.BoonTaken taken) {
            return Message.good("You take " + English.capital(taken.boon().id()) + ".");
        }
        return notice instanceof Notice.Healed healed ? healing(healed.health()) : null;
    }

    private static Message healing(int health) {
        return Message.good("You heal " + health + ".");
    }
}
