package keyward.rules;

/** Stone until the key is taken, and from then on a chaser too tough to kill with one blow. */
final class Gargoyle implements Behaviour {
    @Override
    public String rule() {
        return "Is unbreakable stone until you take the key, then chases and claws.";
    }

    @Override
    public void notice(Actor self) {
        if (self.keyTaken()) {
            self.wake();
        }
    }

    @Override
    public boolean immune(Mood mood) {
        return mood == Mood.ASLEEP;
    }
}
