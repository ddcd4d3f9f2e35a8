services:
  bot:
    build: .
    restart: unless-stopped
    init: true
    env_file: .env
    environment:
      # These win over .env, whose values are meant for running outside a container.
      DATABASE_PATH: /data/mastermind.db
      HEALTH_PORT: "8080"
      WEB_HOST: 0.0.0.0
    ports:
      # The browser board, once .env sets WEB_PORT. Only a reverse proxy on this machine reaches it.
      - "127.0.0.1:${WEB_PORT:-4646}:${WEB_PORT:-4646}"
    volumes:
      - data:/data

volumes:
  data:
