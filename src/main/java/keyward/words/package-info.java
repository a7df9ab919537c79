/**
 * The dictionary: a minimal acyclic automaton over a-z, its compiled file, and the word lists it is built from.
 * The game asks {@link keyward.words.Dictionary}; tools use {@link keyward.words.Automaton} directly.
 */
@NullMarked
package keyward.words;

import org.jspecify.annotations.NullMarked;
