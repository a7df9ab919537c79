package keyward.run;

/** What came of a command: it was played, or it was refused and cost nothing. */
public sealed interface Outcome permits Turn, Refusal {}
