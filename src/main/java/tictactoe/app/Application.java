package tictactoe.app;

import java.util.List;
import java.util.Optional;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;

/** What the host has set in the developer portal. */
record Application(String id, boolean allowsUserInstall, boolean hasPrivacyPolicy, List<Check> checks) {
    private static final long PERMISSIONS =
            Permission.getRaw(Permission.VIEW_CHANNEL, Permission.MESSAGE_SEND, Permission.MESSAGE_SEND_IN_THREADS);
    private static final String GUILD_INSTALL = "0";
    private static final String USER_INSTALL = "1";

    /** One setting: what was found, and if that keeps the bot from working, the remedy. */
    record Check(String subject, boolean passed, String finding) {}

    static Application parse(String json) {
        DataObject application = DataObject.fromJson(json);
        DataObject installs = application.optObject("integration_types_config").orElseGet(DataObject::empty);
        Optional<DataArray> scopes = installs.optObject(GUILD_INSTALL)
                .flatMap(install -> install.optObject("oauth2_install_params"))
                .or(() -> application.optObject("install_params"))
                .flatMap(parameters -> parameters.optArray("scopes"))
                .filter(listed ->
                        application.getString("custom_install_url", "").isEmpty());
        return new Application(
                application.getString("id"),
                installs.hasKey(USER_INSTALL),
                !application.getString("privacy_policy_url", "").isBlank(),
                List.of(
                        endpoint(application
                                .getString("interactions_endpoint_url", "")
                                .isEmpty()),
                        codeGrant(!application.getBoolean("bot_require_code_grant")),
                        defaultInstall(scopes),
                        guildInstall(installs.keys().isEmpty() || installs.hasKey(GUILD_INSTALL))));
    }

    long idAsLong() {
        return Long.parseLong(id);
    }

    String inviteLink() {
        return authorize() + "&scope=bot+applications.commands&permissions=" + PERMISSIONS;
    }

    String userInstallLink() {
        return authorize() + "&scope=applications.commands&integration_type=1";
    }

    private String authorize() {
        return "https://discord.com/oauth2/authorize?client_id=" + id;
    }

    private static Check endpoint(boolean empty) {
        return new Check(
                "Interactions Endpoint URL",
                empty,
                empty
                        ? "empty"
                        : "it is set, so Discord sends every command there and none to the bot;"
                                + " clear it under General Information in the developer portal");
    }

    private static Check codeGrant(boolean off) {
        return new Check(
                "Requires OAuth2 Code Grant",
                off,
                off ? "off" : "it is on, so the invite link fails; switch it off under Bot in the developer portal");
    }

    private static Check guildInstall(boolean on) {
        return new Check(
                "Guild Install",
                on,
                on
                        ? "on"
                        : "it is off, so Discord refuses the commands and the invite link;"
                                + " switch it on under Installation, Installation Contexts in the developer portal");
    }

    /** The scope {@code bot} brings {@code applications.commands} with it. */
    private static Check defaultInstall(Optional<DataArray> scopes) {
        String subject = "Default install";
        if (scopes.isEmpty()) {
            return new Check(subject, true, "none");
        }
        return scopes.get().toList().contains("bot")
                ? new Check(subject, true, "adds the bot")
                : new Check(
                        subject,
                        false,
                        "its scopes lack bot, so Add App gives a server the commands and no bot; add that scope"
                                + " under Installation, Default Install Settings, Guild Install in the developer portal");
    }
}
