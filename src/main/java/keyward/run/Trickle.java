package keyward.run;

import keyward.spell.LetterBag;

/** Letters that come by themselves to a rack that has run low, so that no floor ends as a game without words. */
public final class Trickle {
/** It stops once the rack holds this many. */
public static final int UP_TO = 4;

public static final int PERIOD = 5;

private Trickle() {}

/** Draws a letter if one is due after a turn. A floor with no reinforcements has none, since there waiting is free. */
static void afterTurn(GameDraft game) {
if (game.state().turn() % PERIOD == 0 && game.hero.rack().length() < Math.min(UP_TO, game.hero.rackSize())
 && game.floor().clock().period() > 0 && !game.floor().puzzle()) {
game.gain(LetterBag.draw(game.hero.rack(), 1, game.floor().stream("trickle", game.state().turn())));
} } }
