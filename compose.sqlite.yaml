# The bot on one machine, with SQLite. The settings come from .env and config. See docs/setup.md.
name: tictactoe-sqlite

services:
  bot:
    build: .
    image: tictactoe-bot
    pull_policy: build
    container_name: tictactoe
    restart: unless-stopped
    env_file: .env
    volumes:
      - data:/app/data
      - ./config:/app/config:ro,z

volumes:
  data:
    # The name that the manual's `docker run` commands use.
    name: tictactoe-data
