# The bot on one machine, with SQLite. The token and any other settings come from .env. See docs/setup.md.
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

volumes:
  data:
    # The name that the manual's `docker run` commands use.
    name: tictactoe-data
