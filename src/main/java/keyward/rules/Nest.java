package keyward.rules;

/** Never moves. It hatches a small brood of rats, one at a time. */
final class Nest implements Telegraphed {
    private static final int BROOD = 4;
    private static final int INTERVAL = 5;

    @Override
    public String rule() {
        return "Never moves; once awake, hatches a rat every " + INTERVAL + " turns, " + BROOD + " in all.";
    }

    @Override
    public void advance(Actor self) {
        if (self.count() < BROOD && self.summon(Kind.RAT)) {
            self.setCount(self.count() + 1);
            self.rest(INTERVAL - 1);
        }
    }

    @Override
    public boolean rooted() {
        return true;
    }
}
