# Hearthkeep on PostgreSQL, behind HTTPS. Put HEARTHKEEP_DOMAIN and POSTGRES_PASSWORD in .env: see docs/running.md.
name: hearthkeep

x-hearthkeep: &hearthkeep
  build: .
  restart: unless-stopped
  init: true
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  ulimits: { core: 0 }
  stop_grace_period: 60s
  env_file: .env
  environment:
    HEARTHKEEP_PUBLIC_URL: https://${HEARTHKEEP_DOMAIN:?Put the host name in .env, such as memory.example.org}
    HEARTHKEEP_DATABASE_URL: postgresql://hearthkeep@postgres/hearthkeep
    PGPASSWORD: ${POSTGRES_PASSWORD:?Put a long random password in .env}
    # Docker's networks are in these. Port 8470 is not published, and Caddy drops a caller's own X-Forwarded-For.
    FORWARDED_ALLOW_IPS: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
  volumes: ["data:/data"]
  depends_on:
    postgres: { condition: service_healthy }

services:
  hearthkeep:
    <<: *hearthkeep
    networks: [outside, database]

  # Once a day, at SCRUB_AT in UTC, forgotten words leave PostgreSQL's files.
  scrub:
    <<: *hearthkeep
    networks: [database]
    healthcheck: { disable: true }
    entrypoint: [sh, -c]
    command:
      - |
        while at=$$(date -ud "${SCRUB_AT:-03:30}" +%s); do
          sleep $$(( (at - $$(date +%s) + 86399) % 86400 + 1 ))
          hearthkeep scrub
        done

  postgres:
    image: pgvector/pgvector:pg18
    restart: unless-stopped
    # The detail of an error quotes the row.
    command: [postgres, -c, log_error_verbosity=terse]
    environment:
      POSTGRES_USER: hearthkeep
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put a long random password in .env}
    volumes: ["postgres:/var/lib/postgresql"]
    networks: [database]
    stop_grace_period: 60s
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, hearthkeep]
      interval: 5s
      start_period: 60s

  caddy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      HEARTHKEEP_DOMAIN: ${HEARTHKEEP_DOMAIN}
      HEARTHKEEP_UPSTREAM: hearthkeep:8470
    volumes: ["./deploy/Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    networks: [outside]

networks:
  outside:
  database: { internal: true }

volumes:
  data:
  postgres:
  certificates:
