package keyward.content.effects;

import java.util.List;
import keyward.rules.Effect;

/** The table of lasting effects. */
public final class Effects {
    public static final Effect WARD = new Ward();
    public static final Effect BRACED = new Braced();

    public static final List<Effect> ALL = List.of(WARD, BRACED);

    private Effects() {}
}
