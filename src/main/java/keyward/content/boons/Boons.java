package keyward.content.boons;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The boon table. */
public final class Boons {
    public static final List<Boon> ALL = List.of(
            new Heart(),
            new Feast(),
            new Shove(),
            new Leap(),
            new Throw(),
            new Hook(),
            new Whirl(),
            new Brace(),
            new Satchel(),
            new Voice(),
            new Echo(),
            new Poet(),
            new Compass());

    private Boons() {}

    public static @Nullable Boon named(String id) {
        for (Boon boon : ALL) {
            if (boon.id().equals(id)) {
                return boon;
            }
        }
        return null;
    }
}
