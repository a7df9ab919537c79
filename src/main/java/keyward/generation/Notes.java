package keyward.generation;

import java.util.List;

/**
 * What a floor's author says about it. None of it changes play or the floor's ID. Each text is safe to print, and is
 * empty if the author gave none.
 *
 * @param solution commands as plain mode reads them, which may or may not win
 */
public record Notes(String title, String hint, List<String> solution) {
    public static final Notes NONE = new Notes("", "", List.of());

    public Notes {
        solution = List.copyOf(solution);
    }
}
