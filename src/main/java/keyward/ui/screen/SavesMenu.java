package keyward.ui.screen;

import java.util.ArrayList;
import java.util.List;
import keyward.ui.Host;
import keyward.ui.Message;
import keyward.ui.OpenRun;
import org.jspecify.annotations.Nullable;

/** Labels, renames and deletes saves. The run that is open can only be labelled. */
final class SavesMenu {
    private final Window window;
    private final Host host;
    private final Scene scene;

    SavesMenu(Window window, Host host, Scene scene) {
        this.window = window;
        this.host = host;
        this.scene = scene;
    }

    void show(OpenRun current) {
        int choice = 0;
        while (true) {
            List<Host.Entry> entries = host.entries().stream()
                    .filter(entry -> entry.kind() != Host.Entry.Kind.SAMPLE)
                    .toList();
            List<Dialog.Item> items = new ArrayList<>();
            items.add(new Dialog.Item(
                    "This run", current.label().isEmpty() ? "Give it a label." : '"' + current.label() + '"'));
            entries.forEach(entry -> items.add(new Dialog.Item(entry.name(), entry.summary())));
            choice = Dialog.menu(scene, "Manage saves", List.of(), items)
                    .at(Math.min(choice, entries.size()))
                    .ask(window);
            if (choice == Dialog.CANCELLED) {
                return;
            }
            try {
                if (choice == 0) {
                    labelOpen(current);
                } else {
                    edit(entries.get(choice - 1));
                }
            } catch (Host.Unavailable e) {
                Menu.refuse(window, scene, e);
            }
        }
    }

    private void labelOpen(OpenRun current) {
        String label = askLabel(current.label());
        if (label != null) {
            current.label(label);
            scene.trouble = current.trouble();
        }
    }

    private @Nullable String askLabel(String old) {
        return TextPrompt.ask(window, scene, "Label", "keeps it", old, Host.LONGEST_LABEL);
    }

    private void edit(Host.Entry entry) throws Host.Unavailable {
        Dialog.Item label = new Dialog.Item("Label", "A note to show in the list.");
        Dialog.Item rename = new Dialog.Item("Rename", "The name that --load takes.");
        Dialog.Item delete = new Dialog.Item(
                "Delete",
                entry.kind() == Host.Entry.Kind.FINISHED ? "Its replay goes. Its score stays." : "Asks first.");
        List<Dialog.Item> items =
                entry.kind() == Host.Entry.Kind.FILE ? List.of(rename, delete) : List.of(label, rename, delete);
        int choice = Dialog.menu(scene, entry.name(), List.of(Message.quiet(entry.summary())), items)
                .ask(window);
        Dialog.Item chosen = choice == Dialog.CANCELLED ? null : items.get(choice);
        if (label.equals(chosen)) {
            String text = askLabel(entry.label());
            if (text != null) {
                host.label(entry, text);
            }
        } else if (rename.equals(chosen)) {
            String name = TextPrompt.ask(window, scene, "New name", "renames", "", Host.LONGEST_LABEL);
            if (name != null && !name.isBlank()) {
                host.rename(entry, name);
            }
        } else if (delete.equals(chosen) && (entry.kind() == Host.Entry.Kind.FINISHED || confirms(entry))) {
            host.delete(entry);
        }
    }

    private boolean confirms(Host.Entry entry) {
        String what = entry.kind() == Host.Entry.Kind.UNFINISHED ? " is an unfinished run." : " is not a finished run.";
        List<Message> body = List.of(Message.bad(entry.name() + what), Message.quiet(entry.summary()));
        List<Dialog.Item> items =
                List.of(new Dialog.Item("Keep it", ""), new Dialog.Item("Delete it", "It cannot be brought back."));
        return Dialog.menu(scene, "Delete?", body, items).ask(window) == 1;
    }
}
