package keyward.generation;

import java.util.List;

/**
 * What a floor's author says about it. None of it changes play or the floor's ID. Each text is safe to print, and is
 * empty if the author gave none.
 *
 * @param solution commands as plain mode reads them, which may or may not win
 * @param shortest the fewest turns that it is said to take, or 0
 */
public record Notes(String title, String hint, List<String> solution, int shortest) {
    public static final Notes NONE = new Notes("", "", List.of(), 0);

    public Notes {
        solution = List.copyOf(solution);
    }
}
