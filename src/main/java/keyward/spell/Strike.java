package keyward.spell;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import keyward.grid.KingDistances;
import keyward.grid.TileMap;
import keyward.rules.Actor;
import keyward.rules.Cause;
import keyward.rules.Kind;
import keyward.rules.Monster;
import keyward.rules.PlayerActions;

/** A spell as it lands: what it has struck, and what more a modifier can do. It reaches only what was in view. */
public final class Strike {
    private record Leaving(Kind kind, int tile) {}

    private final Spell spell;
    private final PlayerActions player;
    private final List<Actor> struck;
    private final List<Monster> targets;
    private final List<Actor> others;
    private final KingDistances distances;
    private final List<Leaving> leavings = new ArrayList<>();
    private int destination = TileMap.NOWHERE;

    Strike(Spell spell, PlayerActions player, List<Actor> struck) {
        this.spell = spell;
        this.player = player;
        this.struck = struck;
        targets = struck.stream().map(Actor::monster).toList();
        others = player.inView(other -> struck.stream().noneMatch(monster -> monster.tile() == other.tile()));
        distances = player.grid().kingDistances(player.tile());
    }

    /** The player moves last of all, so that every modifier works from the view that the preview had. */
    void land() {
        for (Actor monster : struck) {
            hit(monster);
            if (spell.stun() > 0) {
                stun(monster, spell.stun());
            }
        }
        spell.caster().modifiers.forEach(modifier -> modifier.after(this));
        if (!spell.caster().quiet) {
            others.forEach(Actor::disturb);
        }
        if (destination != TileMap.NOWHERE && player.vacant(destination)) {
            player.land(destination);
        }
        for (Leaving leaving : leavings) {
            if (player.vacant(leaving.tile)) {
                player.place(leaving.kind, leaving.tile);
            }
        }
    }

    public Spell spell() {
        return spell;
    }

    public PlayerActions player() {
        return player;
    }

    /** The monsters on the thread, in order. Some may be gone. */
    public List<Actor> struck() {
        return struck;
    }

    /** The monsters on the thread, in order, as they were before the word. */
    public List<Monster> targets() {
        return targets;
    }

    /** The last of the {@link #targets}. */
    public Monster last() {
        return targets.get(targets.size() - 1);
    }

    /** Those of the {@link #targets} that are gone. */
    public List<Monster> slain() {
        return IntStream.range(0, struck.size())
                .filter(i -> struck.get(i).gone())
                .mapToObj(targets::get)
                .toList();
    }

    public List<Actor> survivors() {
        return struck.stream()
                .filter(monster -> !monster.gone() && !monster.immune())
                .toList();
    }

    /** The monsters in view that are not on the thread and that such a word can strike, farthest first. */
    public List<Actor> bystanders() {
        return others.stream()
                .filter(other -> !other.gone() && Spell.lends(other.monster(), spell.length()))
                .toList();
    }

    /** The tiles that the thread crosses, without the player's. */
    public List<Integer> path() {
        List<Integer> path = new ArrayList<>();
        int from = player.tile();
        for (Monster target : targets) {
            path.addAll(distances.path(from, target.tile()));
            from = target.tile();
        }
        return path;
    }

    /** As a thread measures it. */
    public int distance(int from, int to) {
        return distances.between(from, to);
    }

    /** Deals the word's damage. */
    public void hit(Actor monster) {
        hit(monster, spell.damage());
    }

    public void hit(Actor monster, int damage) {
        if (!monster.gone() && !monster.immune()) {
            monster.hurt(new Cause.ByWord(spell.word()), damage);
        }
    }

    /** No word stuns a boss, or a good speller would never see one fight. */
    public void stun(Actor monster, int turns) {
        if (!monster.kind().boss()) {
            monster.stun(turns);
        }
    }

    /** Puts the player on a tile afterwards, if it is vacant then. */
    public void moveTo(int tile) {
        destination = tile;
    }

    /** Puts something on a tile afterwards, if it is vacant then. */
    public void leave(Kind kind, int tile) {
        leavings.add(new Leaving(kind, tile));
    }
}
