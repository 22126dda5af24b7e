package tictactoe.policy;

import tictactoe.text.Languages;

/**
 * What a member has chosen for every guild.
 *
 * @param language a language's code, or {@link Languages#AUTO}
 */
public record Preferences(boolean acceptsChallenges, String language, boolean wantsReminders) {
    static final Preferences DEFAULT = new Preferences(true, Languages.AUTO, true);
}
