# The bot as two processes on one PostgreSQL; see docs/operations.md. For one process, use compose.sqlite.yaml.
# DISCORD_TOKEN and POSTGRES_PASSWORD come from the environment, or from a file named .env.
name: tictactoe

x-bot: &bot
  build: .
  restart: unless-stopped

x-settings: &settings
  DISCORD_TOKEN: ${DISCORD_TOKEN:?set it to the token of the bot}
  TICTACTOE_DATABASE_URL: jdbc:postgresql://database/tictactoe?user=tictactoe&password=${POSTGRES_PASSWORD:-}
  TICTACTOE_SHARDS: "2"

services:
  bot-0:
    <<: *bot
    environment:
      <<: *settings
      TICTACTOE_SHARD_IDS: "0"
    depends_on:
      database:
        condition: service_healthy

  bot-1:
    <<: *bot
    environment:
      <<: *settings
      TICTACTOE_SHARD_IDS: "1"
    # Discord takes one login every five seconds, so the processes start in turn.
    depends_on:
      bot-0:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: tictactoe
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it to a long run of letters and digits}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that sets up a new volume answers on its socket only, and then stops.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=tictactoe]
      interval: 5s
      start_period: 1m

volumes:
  database:
