package keyward.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import keyward.content.boons.Boons;
import keyward.content.monsters.Monsters;
import keyward.content.words.TrueWords;
import keyward.generation.Difficulty;
import keyward.generation.Level;
import keyward.grid.GridBuilder;
import keyward.grid.Move;
import keyward.grid.Terrain;
import keyward.rules.Cause;
import keyward.rules.Clock;
import keyward.rules.Event;
import keyward.rules.Floor;
import keyward.rules.FloorBuilder;
import keyward.rules.Kind;
import keyward.rules.Kit;
import keyward.rules.Maps;
import keyward.rules.Scene;
import keyward.run.Command;
import keyward.run.Dungeon;
import keyward.run.Game;
import keyward.run.Notice;
import keyward.run.Spellbook;
import keyward.run.Turn;
import keyward.solver.Proof;
import org.junit.jupiter.api.Test;

/** What the player reads for each thing that can happen. */
class WordingTest {
    private static final Kind RAT = Monsters.named("rat");
    private static final Kind OGRE = Monsters.named("ogre");
    private static final Cause HAND = new Cause.ByPlayer(1);
    private static final Cause SMASH = new Cause.ByMonster(OGRE, 1);
    private static final Cause SPIKES = new Cause.ByGround(Terrain.SPIKES);

    private static final Map<Object, String> SAID = Map.ofEntries(
            Map.entry(new Event.PlayerHurt(1, SMASH, 2), "The ogre hits you for 2."),
            Map.entry(new Event.PlayerHurt(1, SPIKES, 1), "The spikes cost you 1."),
            Map.entry(new Event.PlayerShielded(SMASH), "You turn aside the ogre."),
            Map.entry(new Event.PlayerHealed(2), "You heal 2."),
            Map.entry(new Event.Hurt(OGRE, 1, HAND, 1), "You hit the ogre."),
            Map.entry(new Event.Hurt(OGRE, 1, SPIKES, 1), "Spikes wound the ogre."),
            Map.entry(new Event.Hurt(OGRE, 1, SMASH, 2), "The ogre hits the ogre."),
            Map.entry(new Event.Slain(RAT, 1, HAND, 1, false), "You slay the rat."),
            Map.entry(new Event.Slain(RAT, 1, SMASH, 2, false), "The ogre slays the rat."),
            Map.entry(new Event.Slain(RAT, 1, SPIKES, 1, false), "Spikes slay the rat."),
            Map.entry(new Event.Slain(RAT, 1, HAND, 1, true), "You slay the rat. Summoned monsters leave no letter."),
            Map.entry(new Event.Slain(RAT, 1, new Cause.ByGround(Terrain.CHASM), 0, false), ""),
            Map.entry(new Event.Unharmed(RAT, 1, SMASH), ""),
            Map.entry(new Event.Unharmed(Monsters.named("coven"), 1, HAND), "The coven is unharmed."),
            Map.entry(new Event.Broke(Monsters.named("hydra"), 1, 'y', HAND), "Its Y breaks!"),
            Map.entry(new Event.Fell(RAT, 1), "The rat falls into the chasm."),
            Map.entry(new Event.Stunned(RAT, 1, 2), "The rat is stunned."),
            Map.entry(new Event.Woke(OGRE, 1), "An ogre wakes."),
            Map.entry(new Event.Aimed(OGRE, 1, 2), "An ogre takes aim!"),
            Map.entry(new Event.Released(OGRE, 1, 2), ""),
            Map.entry(new Event.Did(Monsters.named("imp"), 1, "shriek"), "The imp shrieks to wake the others!"),
            Map.entry(new Event.Did(Monsters.named("urchin"), 1, "swell"), "The urchin swells to burst!"),
            Map.entry(new Event.Hatched(RAT, 1), "A rat hatches."),
            Map.entry(new Event.Hatched(Monsters.named("zombie"), 1), "A zombie rises from the dead!"),
            Map.entry(new Event.Stole(Monsters.named("fox"), 1), "The fox snatches at your vowels!"),
            Map.entry(new Event.Arrived(RAT, 1), "A rat arrives."),
            Map.entry(new Event.ArrivedUnseen(), "Something has arrived."),
            Map.entry(new Event.Omen(3), "Footsteps: something comes in 3 turns."),
            Map.entry(new Event.RuneAppeared(1, 'e'), "A rune appears, for the letter E."),
            Map.entry(new Event.RuneTaken('e'), ""),
            Map.entry(new Event.KeyTaken(), "You take the key, and the whole floor wakes!"),
            Map.entry(new Event.DoorLocked(), "The door is locked. Find the key."),
            Map.entry(new Event.DoorBarred(), "The door stays barred while the warden lives."),
            Map.entry(new Event.DoorUnbarred(), "The warden is dead! Its followers flee, and the door is unbarred."),
            Map.entry(new Event.Escaped(), ""),
            Map.entry(new Notice.LetterGained('e'), "You gain E."),
            Map.entry(new Notice.LetterLost('e'), "You drop E."),
            Map.entry(
                    new Notice.Learnt(TrueWords.named("mend")),
                    "You learn MEND: heals 2. It is free once, and then costs its letters."),
            Map.entry(new Notice.VaultFound("_a_e"), "A vault. Cast a word that fits _A_E here for a rare boon."),
            Map.entry(new Notice.WordScored(50), "+50 points."),
            Map.entry(new Notice.VaultOpened("_a_e"), "The vault opens!"),
            Map.entry(new Notice.Cleared(150), "Floor 1 cleared: +150 points."),
            Map.entry(new Notice.ParBeaten(1), "You beat par by 1 turn!"),
            Map.entry(new Notice.Entered(1), "Floor 1, just as you left it."),
            Map.entry(new Notice.BoonLost(Boons.named("leap")), "You give up Leap."),
            Map.entry(new Notice.Passed(25), "You pass: +25 points."),
            Map.entry(new Notice.BoonTaken(Boons.named("leap")), "You take Leap."),
            Map.entry(new Notice.Healed(1), "You heal 1."));

    private static String told(Turn turn) {
        return Narrator.tell(turn).stream().map(Message::text).collect(Collectors.joining(" "));
    }

    private static String told(Scene scene, String command) {
        return told(Maps.turn(scene.game(), Command.parse(command)));
    }

    private static Stream<Class<?>> records(Class<?> type) {
        return type.isSealed()
                ? Stream.of(type.getPermittedSubclasses()).flatMap(WordingTest::records)
                : Stream.of(type);
    }

    @Test
    void everyEventAndNoticeHasItsWords() {
        Game game = Maps.game("@#w");
        SAID.forEach((happened, words) -> assertEquals(
                words,
                told(new Turn(
                        game,
                        new Command.Go(Move.WAIT),
                        game,
                        happened instanceof Event event ? List.of(event) : List.of(),
                        happened instanceof Notice notice ? List.of(notice) : List.of()))));
        assertEquals(
                Stream.concat(records(Event.class), records(Notice.class)).collect(Collectors.toSet()),
                SAID.keySet().stream().map(Object::getClass).collect(Collectors.toSet()));
    }

    @Test
    void aForecastTellsOfKillsWoundsStunsAndHarm() {
        Scene scene = Scene.of("R@TR").having(Boons.named("shove"));
        assertEquals(
                "stuns a toad with 1 damage, you would take 1",
                Forecast.effect(scene.game().preview(Command.parse("shove east"))));
        assertEquals("slays a rat", Forecast.effect(scene.game().preview(Command.parse("west"))));
        assertEquals("YOU WOULD DIE", Forecast.effect(scene.health(1).game().preview(Command.parse("wait"))));
    }

    @Test
    void theDeadGainNothing() {
        assertEquals(
                "You slay the rat. The rat hits you for 1. You die.",
                told(Scene.of("R@R").health(1), "east"));
    }

    @Test
    void aDeadUrchinIsNotStunnedByABrace() {
        assertEquals(
                "You brace (0 left). You turn aside the urchin.",
                told(Scene.of("@U").having(Boons.named("brace")).walk("E"), "brace"));
    }

    @Test
    void aNestsBroodDidNotComeLate() {
        assertEquals(
                "You slay the rat. Summoned monsters leave no letter.",
                told(Scene.of("@.N").walk("."), "east"));
    }

    @Test
    void aFloorIsCalledUnwinnableOnlyIfNoWordOrBoonCouldWinIt() {
        assertEquals("This floor is unwinnable: the key cannot be reached.", warning(Maps.floor("@+#!")));
        assertEquals(
                "Plain moves cannot win this floor: the key cannot be reached. It will take a word or a boon.",
                warning(Maps.floor("+@?:r!", "swap")));
    }

    private static String warning(Floor floor) {
        Level level = new Level(floor, null, 1, null, Proof.NONE, 0).examined(5);
        return Narrator.opening(Game.start(Dungeon.of(null, Difficulty.STANDARD, null, List.of(level))))
                .get(1)
                .text();
    }

    @Test
    void aBossSaysWhyItsNameDoesNotWoundItAndScoresNothing() {
        Floor floor = new FloorBuilder(new GridBuilder(9, 3, Terrain.FLOOR).finish())
                .player(1, 1)
                .key(1, 3)
                .door(2, 3)
                .monster(Monsters.named("adder"), false, 3, 1)
                .build(Clock.STOPPED, new Kit("l", 0, List.of()));
        Game game = Game.start(
                Dungeon.of(null, Difficulty.STANDARD, null, List.of(new Level(floor, null, 1, null, Proof.NONE, 0))));
        assertEquals(
                "cannot wound the adder with its own name; draws 5",
                Forecast.spell(game, Spellbook.cast(game, "ladder")));
    }
}
