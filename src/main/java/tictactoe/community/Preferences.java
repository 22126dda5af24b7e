package tictactoe.community;

/**
 * What a member has chosen for every server.
 *
 * @param language a language's code, or {@link ServerSettings#AUTO}
 */
public record Preferences(boolean acceptsChallenges, String language) {
    public static final Preferences DEFAULT = new Preferences(true, ServerSettings.AUTO);
}
