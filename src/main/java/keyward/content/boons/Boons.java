package keyward.content.boons;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The boon table. */
public final class Boons {
    public static final List<Boon> ALL = List.of(
            new Heart(),
            new Feast(),
            new Shove(),
            new Leap(),
            new Throw(),
            new Hook(),
            new Whirl(),
            new Brace(),
            new Satchel(),
            new Voice(),
            new Echo(),
            new Poet(),
            new Compass(),
            new Chant(),
            new Fluency(),
            new Thunder(),
            new Aegis(),
            new Joker(),
            new Bingo(),
            new Frenzy(),
            new Quip(),
            new Spyglass(),
            new Thrift(),
            new Rebuff(),
            new Glean(),
            new Duel(),
            new Rote(),
            new Skewer(),
            new Silk(),
            new Flourish(),
            new Accent(),
            new Bramble(),
            new Cinder(),
            new Braid(),
            new Spindle(),
            new Garland(),
            new Tangle(),
            new Namesake(),
            new Twin(),
            new Hiss(),
            new Serpent(),
            new Tense(),
            new Bookend(),
            new Relay(),
            new Couplet(),
            new Curio(),
            new Bellow(),
            new Rummage(),
            new Dream(),
            new Ambush(),
            new Whisper(),
            new Dagger(),
            new Pounce(),
            new Sidle(),
            new Overture(),
            new Trophy(),
            new Vigour(),
            new Grit(),
            new Castle());

    private Boons() {}

    public static @Nullable Boon named(String id) {
        for (Boon boon : ALL) {
            if (boon.id().equals(id)) {
                return boon;
            }
        }
        return null;
    }
}
