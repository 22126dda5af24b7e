package tictactoe.standin;

import net.dv8tion.jda.api.utils.data.DataObject;

/** One choice of a menu, as a member sees it. A missing description is empty. */
public record MenuEntry(String value, String label, String description, boolean chosen) {
    static MenuEntry of(DataObject json) {
        return new MenuEntry(
                json.getString("value"),
                json.getString("label"),
                json.getString("description", ""),
                json.getBoolean("default"));
    }
}
