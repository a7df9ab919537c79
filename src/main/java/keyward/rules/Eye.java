package keyward.rules;

/** Never moves. It marks the tile it sees the player on and burns it next turn, so standing still is what hurts. */
final class Eye implements Telegraphed {
    @Override
    public String rule() {
        return "Never moves; marks the tile it sees you on and burns it next turn.";
    }

    @Override
    public void advance(Actor self) {
        if (self.seesPlayer()) {
            self.aimAtPlayer();
        }
    }

    @Override
    public boolean rooted() {
        return true;
    }
}
