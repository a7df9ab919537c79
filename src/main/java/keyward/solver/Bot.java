package keyward.solver;

import keyward.rules.Floor;
import keyward.rules.Rules;
import keyward.rules.State;
import keyward.rules.Step;

/** The ladder of bots, weakest first. They differ only in how many moves ahead they look. */
public enum Bot {
    /** Walks to its goal and hits what is in the way. */
    BEELINE(0),
    /** Also avoids a move that the screen shows would hurt. */
    DODGER(1),
    /** Also makes sure that it has several safe moves after that one. */
    PLANNER(5);

    /** The grade of a floor on which every bot fails. */
    public static final int TOP_GRADE = 4;

    final int foresight;

    Bot(int foresight) {
        this.foresight = foresight;
    }

    /** 1 if the weakest bot gets out unhurt, 2 if it takes the next bot, and so on up to {@link #TOP_GRADE}. */
    public static int grade(Floor floor) {
        int grade = 1;
        for (Bot bot : values()) {
            if (bot.getsOutUnhurt(floor)) {
                break;
            }
            grade++;
        }
        return grade;
    }

    private boolean getsOutUnhurt(Floor floor) {
        BotPlayer pilot = new BotPlayer(this);
        State state = floor.arrive(1);
        View view = View.onArrival(floor, state);
        while (!state.dead() && !state.escaped() && state.turn() < BotPlayer.turnLimit(floor.grid())) {
            Step step = Rules.step(floor, state, pilot.choose(view));
            if (step == null) {
                return false;
            }
            state = step.state();
            view = view.after(state);
        }
        return state.escaped();
    }
}
