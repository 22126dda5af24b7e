# The bot as two processes on one PostgreSQL; see docs/operations.md. For one process, use compose.sqlite.yaml.
# The settings come from .env and config, but x-settings overrides them. DISCORD_TOKEN and POSTGRES_PASSWORD may also
# come from the environment.
name: tictactoe

x-bot: &bot
  build: .
  restart: unless-stopped
  env_file:
    - path: .env
      required: false
  volumes:
    - &config ./config:/app/config:ro,z

x-settings: &settings
  DISCORD_TOKEN: ${DISCORD_TOKEN:?set it to the token of the bot}
  TICTACTOE_DATABASE_URL: &postgres jdbc:postgresql://database/tictactoe?user=tictactoe&password=${POSTGRES_PASSWORD:-}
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

  # Run by name only. It copies the database of compose.sqlite.yaml into this one, while that is empty.
  from-sqlite:
    <<: *bot
    profiles: [tools]
    restart: "no"
    command: [copy-database, *postgres]
    volumes:
      - *config
      - sqlite:/app/data
    depends_on:
      database:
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
  sqlite:
    name: tictactoe-data
    external: true
