package keyward.puzzle;

import java.util.ArrayList;
import java.util.List;
import keyward.content.boons.Boon;
import keyward.grid.Move;
import keyward.run.Command;
import keyward.run.Game;
import keyward.run.Spellbook;
import keyward.run.Vaults;
import keyward.spell.Spell;
import keyward.spell.Targets;
import keyward.spell.ThreadSearch;
import keyward.words.Dictionary;

/** Lists the commands worth trying in a game. Some of them will be refused. */
final class Choices {
    private Choices() {}

    /** Everything but words: the boons on offer if there are any, and otherwise moves and the boons held. */
    static List<Command> wordless(Game game) {
        List<Command> commands = new ArrayList<>();
        for (Boon boon : game.offer()) {
            if (game.hero().mustSwapFor(boon)) {
                game.hero().slots().forEach(held -> commands.add(new Command.Choose(boon, held)));
            } else {
                commands.add(new Command.Choose(boon));
            }
        }
        if (!commands.isEmpty()) {
            commands.add(Command.Simple.PASS);
            return commands;
        }
        Move.ALL.forEach(move -> commands.add(new Command.Go(move)));
        if (game.state().player() == game.floor().door()) {
            commands.add(Command.Simple.DESCEND);
        }
        for (Boon boon : game.hero().actions()) {
            for (Move move : boon.aimed() ? Move.DIRECTIONS : List.of(Move.WAIT)) {
                commands.add(new Command.Use(boon, move));
            }
        }
        return commands;
    }

    /** Adds each true word and each thread of each common word, and says whether there was time to find them all. */
    static boolean addWords(Game game, Spellbook spellbook, List<Command> commands) {
        game.hero().words().forEach(word -> commands.add(new Command.Cast(word.word(), List.of())));
        Targets targets = Spellbook.targets(game);
        boolean vault = !Vaults.inReach(game).isEmpty();
        if (targets.monsters().isEmpty() && !vault) {
            return true;
        }
        Dictionary dictionary = spellbook.dictionary();
        return ThreadSearch.visit(targets, game.hero().rack(), dictionary.common(), "", spelling -> {
            if (spelling.length() >= Spell.MIN_LENGTH && (vault || spelling.struck() != 0)) {
                String word = spelling.word();
                if (game.hero().trueWord(word) == null && dictionary.isKept(word)) {
                    commands.add(new Command.Cast(word, spelling.thread()));
                }
            }
            return true;
        });
    }
}
