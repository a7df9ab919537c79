package keyward.ui.screen;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.regex.Pattern;
import keyward.content.monsters.Monsters;
import keyward.grid.TileMap;
import keyward.rules.Kind;
import keyward.rules.Maps;
import keyward.rules.Monster;
import keyward.rules.Mood;
import keyward.rules.State;
import keyward.run.Game;
import org.junit.jupiter.api.Test;

class SidebarTest {
    @Test
    void everyMonstersLineKeepsItsHealthApartFromItsIntent() {
        Game start = Maps.game("@.R..");
        Monster rat = start.state().monsters().get(0);
        for (Kind kind : Monsters.ALL) {
            for (Mood mood : List.of(Mood.HUNTING, Mood.RESTING, Mood.STUNNED)) {
                Monster late =
                        new Monster(rat.tile(), kind, 1, mood, mood == Mood.HUNTING ? 0 : 3, TileMap.NOWHERE, 0, true);
                State state = State.arriving(start.state().player(), 5, List.of(late));
                String screen = new Played(Maps.with(start, state)).keys().screen();
                String line =
                        "\\(" + kind.id() + "\\) 1 +" + (mood == Mood.HUNTING ? "(hunt|awake)" : "(rest|stun)\\w* 3");
                assertTrue(Pattern.compile(line).matcher(screen).find(), screen);
            }
        }
    }
}
