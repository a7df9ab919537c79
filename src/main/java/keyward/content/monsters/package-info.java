/** The monsters and bosses. Each class reads like its one sentence, and {@link keyward.content.monsters.Monsters} lists them. */
@NullMarked
package keyward.content.monsters;

import org.jspecify.annotations.NullMarked;
