package keyward.ui.plain;

import java.util.stream.Collectors;
import keyward.content.boons.Boon;
import keyward.content.boons.Boons;
import keyward.content.monsters.Monsters;
import keyward.content.words.TrueWords;
import keyward.grid.Terrain;
import keyward.grid.TileMap;
import keyward.rules.Kind;
import keyward.rules.Monster;
import keyward.ui.Describer;

/** Plain mode's help: the commands, or one thing by name. */
final class Guide {
    private static final String COMMANDS = """
            north, east, south, west (or n, e, s, w): move or attack. wait: stand for a turn. again: repeat the last command.
            explore: walk to unseen ground. go: walk to the key, then the door. run east: walk in a line.
            key, door, arrival, vault, inscription, rune: walk there. ascend, descend: take the stairs you are on.
            look: all you know. status: health and goal. monsters: the rules of those in view. pack: letters, words, boons.
            cast WORD: lay a word through monsters (see help thread). cast WORD 2: its second thread. drop LETTER.
            words: your letters, how good the best word is, and a plain word for each monster.
            A boon's name, with a direction if it needs one: use it. try before a move, boon or word: preview it.
            look 2 north 3 east: what is there. go 2 north 3 east: walk there. exits: the ways on. log: the last turns.
            new, with a seed or without: another run. restart: this dungeon, or this puzzle, from its start.
            puzzles: list them. puzzle 7, puzzle daily, next: play one.
            history: your runs, words, monsters and feats. replay 3: the turns behind row 3 of a page of history.
            undo, hint: in a puzzle or practice run. quit: save and leave. help with a name, as in help grass: what that thing does.""";

    private Guide() {}

    static String on(String topic) {
        Kind kind = Monsters.named(topic);
        if (kind != null) {
            return Describer.monster(Monster.dealt(kind, TileMap.NOWHERE)) + " " + kind.rule()
                    + kind.roles().stream().map(role -> " " + role).collect(Collectors.joining());
        }
        Boon boon = Boons.named(topic);
        if (boon != null) {
            return Describer.boon(boon);
        }
        if (TrueWords.named(topic) != null && !topic.equals("wall")) {
            return Describer.trueWord(topic) + ", once you have learnt it.";
        }
        for (Terrain terrain : Terrain.values()) {
            if (terrain.name().equalsIgnoreCase(topic)) {
                return Describer.terrain(terrain);
            }
        }
        return switch (topic) {
            case "trap" -> "A trap is a move that costs nothing now, but after which every move would hurt.";
            case "thread", "threads", "cast", "word", "words" ->
                String.join(
                        "\n",
                        Describer.THREAD,
                        "R from 2nd means that the monster is 2 tiles away, a diagonal counting as one, so its R must be 2nd or later.",
                        "Each further monster's letter comes at least as many places later as it stands tiles from the one before.",
                        Describer.LENGTH,
                        Describer.ECONOMY,
                        "Each word works once a run. Type try and a word to hear its threads, at no cost.");
            case "key" -> Describer.KEY;
            case "door" -> Describer.DOOR;
            case "inscription" -> Describer.INSCRIPTION;
            case "vault" -> Describer.vault("its seal");
            case "rune" -> Describer.rune("its letter");
            case "resting", "stunned" -> "The monster does nothing for that many turns.";
            default -> COMMANDS;
        };
    }
}
