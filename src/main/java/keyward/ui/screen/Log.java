package keyward.ui.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import keyward.ui.Message;
import keyward.ui.terminal.Canvas;

/** The messages so far, one entry for each thing the player did. An entry that repeats is counted, not added again. */
final class Log {
    private static final int KEPT = 500;

    private static final class Entry {
        final List<Message> messages = new ArrayList<>();
        String text = "";
        int times = 1;

        /** The messages, with each run of the same one merged. */
        List<Message> merged() {
            List<Message> merged = new ArrayList<>();
            for (int i = 0, run = 1; i < messages.size(); i++, run++) {
                Message message = messages.get(i);
                if (i + 1 == messages.size() || !messages.get(i + 1).text().equals(message.text())) {
                    merged.add(run == 1 ? message : new Message(message.text() + " (x" + run + ")", message.tone()));
                    run = 0;
                }
            }
            if (times > 1) {
                merged.add(
                        Message.quiet(merged.size() < messages.size() ? "(" + times + " times)" : "(x" + times + ")"));
            }
            return merged;
        }
    }

    private final List<Entry> entries = new ArrayList<>();

    /** How many of the last entries belong to the latest key press. */
    private int fresh;

    /** Marks everything so far as old. */
    void age() {
        fresh = 0;
    }

    void clear() {
        entries.clear();
        age();
    }

    void add(Message message) {
        add(List.of(message));
    }

    void add(List<Message> messages) {
        if (messages.isEmpty()) {
            return;
        }
        Entry entry = new Entry();
        entry.messages.addAll(messages);
        for (Message message : messages) {
            entry.text += message.text();
        }
        Entry last = entries.isEmpty() ? null : entries.get(entries.size() - 1);
        if (last != null && last.text.equals(entry.text)) {
            last.times++;
            fresh = Math.max(fresh, 1);
            return;
        }
        if (entries.size() == KEPT) {
            entries.remove(0);
        }
        entries.add(entry);
        fresh++;
    }

    /** How many lines the latest key press has filled. */
    int freshLines(int width) {
        int lines = 0;
        for (Entry entry : entries.subList(Math.max(0, entries.size() - fresh), entries.size())) {
            lines += flow(entry.merged(), width).size();
        }
        return lines;
    }

    /** Every entry as one paragraph, in its gravest tone. */
    List<Message> history() {
        List<Message> history = new ArrayList<>();
        for (Entry entry : entries) {
            StringJoiner text = new StringJoiner(" ");
            Message.Tone tone = entry.messages.get(0).tone();
            for (Message message : entry.merged()) {
                text.add(message.text());
                tone = message.tone() == Message.Tone.BAD ? message.tone() : tone;
            }
            history.add(new Message(text.toString(), tone));
        }
        return history;
    }

    /** Draws the last lines, the old ones dimmed. */
    void paint(Canvas canvas, Frame frame, Theme theme) {
        int y = frame.logTop() + frame.logLines;
        for (int i = entries.size() - 1; i >= 0 && y > frame.logTop(); i--) {
            List<List<Message>> lines = flow(entries.get(i).merged(), frame.width());
            for (int line = lines.size() - 1; line >= 0 && y > frame.logTop(); line--) {
                int x = frame.left;
                y--;
                for (Message piece : lines.get(line)) {
                    x = canvas.text(
                                    x,
                                    y,
                                    piece.text(),
                                    i >= entries.size() - fresh ? theme.tone(piece.tone()) : theme.quiet)
                            + 1;
                }
            }
        }
    }

    /** Sets messages side by side, starting a new line for one that does not fit. */
    private static List<List<Message>> flow(List<Message> messages, int width) {
        List<List<Message>> lines = new ArrayList<>();
        int used = width;
        for (Message message : messages) {
            for (String piece : Wrap.lines(message.text(), width)) {
                int length = Canvas.widthOf(piece);
                if (used + 1 + length > width) {
                    lines.add(new ArrayList<>());
                    used = -1;
                }
                lines.get(lines.size() - 1).add(new Message(piece, message.tone()));
                used += 1 + length;
            }
        }
        return lines;
    }
}
