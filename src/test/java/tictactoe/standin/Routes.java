package tictactoe.standin;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;

/** The REST calls that the bot has any business making. Every other one is a mistake. */
final class Routes {
    private static final Pattern VARIABLE = Pattern.compile("(?<=/)(\\d+|interaction-token-\\d+|@original)(?=/|$)");

    private final Discord discord;

    Routes(Discord discord) {
        this.discord = discord;
    }

    /** Returns the response's JSON, or nothing for a 204. */
    String answer(Call call, String authorization) {
        var ids =
                VARIABLE.matcher(call.path()).results().map(MatchResult::group).toList();
        var route = VARIABLE.matcher(call.toString()).replaceAll("*");
        if (route.equals("POST /interactions/*/*/callback")) {
            return callback(call, ids.get(0), interaction(ids.get(1))).toString();
        }
        discord.faults().strike(call);
        if (!call.path().startsWith("/webhooks/") && !("Bot " + Discord.TOKEN).equals(authorization)) {
            throw ApiError.mishap(401, 0, "401: Unauthorized");
        }
        var json = switch (route) {
            case "GET /channels/*" -> Payloads.channel(channel(ids.get(0))).toString();
            case "GET /gateway", "GET /gateway/bot" -> gateway().toString();
            case "GET /applications/@me" -> discord.commands().application().toString();
            case "GET /users/@me" -> Payloads.user(discord.bot()).toString();
            case "GET /applications/*/commands" -> discord.commands().all().toString();
            case "PUT /applications/*/commands" ->
                discord.commands().overwrite(DataArray.fromJson(call.body())).toString();
            case "POST /webhooks/*/*" -> json(interaction(ids.get(1)).followUp(call.json()));
            case "PATCH /webhooks/*/*/messages/*" ->
                json(interaction(ids.get(1)).message(ids.get(2)).edit(call.json()));
            case "DELETE /webhooks/*/*/messages/*" ->
                delete(interaction(ids.get(1)).message(ids.get(2)));
            case "POST /channels/*/messages" -> json(channel(ids.get(0)).postOnce(call.json()));
            case "DELETE /channels/*/messages/*" -> delete(channel(ids.get(0)).message(Long.parseLong(ids.get(1))));
            case "PATCH /channels/*/messages/*" ->
                json(channel(ids.get(0)).message(Long.parseLong(ids.get(1))).edit(call.json()));
            default -> throw ApiError.mistake(404, 0, "an unexpected request");
        };
        discord.faults().strikeAfterLanding(call);
        return json;
    }

    private DataObject callback(Call call, String id, Interaction interaction) {
        try {
            discord.faults().strike(call);
        } catch (ApiError fault) {
            if (!fault.isTemporary()) {
                interaction.loseResponse();
            }
            throw fault;
        }
        var body = call.json();
        var answer = interaction.respond(body);
        discord.faults().strikeAfterLanding(call);
        var resource = DataObject.empty().put("type", body.getInt("type"));
        if (answer.kind() == Answer.Kind.REPLY || answer.kind() == Answer.Kind.EDIT) {
            resource.put("message", Payloads.message(answer.message(), discord.bot()));
        }
        return DataObject.empty()
                .put("interaction", DataObject.empty().put("id", id))
                .put("resource", resource);
    }

    private DataObject gateway() {
        return DataObject.empty()
                .put("url", discord.gateway().url())
                .put("shards", discord.shards())
                .put("session_start_limit", discord.gateway().startLimit());
    }

    private Interaction interaction(String token) {
        return discord.interactions().find(token).orElseThrow(() -> ApiError.mishap(404, 10015, "Unknown Webhook"));
    }

    private Channel channel(String id) {
        var channel =
                discord.channel(Long.parseLong(id)).orElseThrow(() -> ApiError.mistake(404, 10003, "Unknown Channel"));
        channel.requireExists();
        if (channel.guild().filter(Guild::isUnavailable).isPresent()) {
            throw ApiError.mishap(500, 0, "Internal Server Error");
        }
        if (channel.shutsBotOut()) {
            throw ApiError.mishap(403, 50001, "Missing Access");
        }
        return channel;
    }

    private String json(Message message) {
        return Payloads.message(message, discord.bot()).toString();
    }

    private static String delete(Message message) {
        message.delete();
        return "";
    }
}
