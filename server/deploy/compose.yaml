# A whole cluster on one machine, over plain http:
#   POSTGRES_PASSWORD=... WORDRACE_PUBLIC_URL=http://HOST:8000 docker compose up --build

name: wordrace

services:
  nginx:
    image: nginx:stable
    restart: unless-stopped
    ports: ["8000:80"]
    ulimits: { nofile: 65536 }
    volumes: ["./nginx/wordrace.conf:/etc/nginx/wordrace/wordrace.conf:ro"]
    configs:
      - { source: main, target: /etc/nginx/nginx.conf }
      - { source: nodes, target: /etc/nginx/wordrace/nodes.conf }
      - { source: site, target: /etc/nginx/wordrace/site.conf }
    depends_on:
      node: { condition: service_healthy, restart: true } # nginx looks their addresses up once

  node:
    build: { context: ../.., dockerfile: server/deploy/Dockerfile }
    restart: unless-stopped
    deploy: { replicas: 2 }
    ulimits: { nofile: 65536 }
    command: ["sh", "-c", "WORDRACE_NODE_HOST=$$(hostname -i) exec wordrace serve --lan"]
    environment:
      WORDRACE_DATABASE: postgresql://wordrace@postgres/wordrace
      PGPASSWORD: ${POSTGRES_PASSWORD:?} # not in the URL, where @ and / would need escaping
      WORDRACE_REDIS: redis://valkey
      WORDRACE_TRUSTED_PROXIES: "*" # only nginx is published
      WORDRACE_PUBLIC_URL: ${WORDRACE_PUBLIC_URL:?}
      WORDRACE_PASSWORD: ${WORDRACE_PASSWORD:-}
    depends_on:
      postgres: { condition: service_healthy }
      valkey: { condition: service_started }

  postgres:
    image: postgres:17
    restart: unless-stopped
    command: ["postgres", "-c", "default_toast_compression=lz4"]
    environment:
      POSTGRES_USER: wordrace
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "wordrace"]
      interval: 2s
      retries: 30

  valkey:
    image: valkey/valkey:8
    restart: unless-stopped
    command: ["valkey-server", "--save", ""]

configs:
  main:
    content: |
      worker_processes auto;
      events { worker_connections 30000; }
      http { include wordrace/wordrace.conf; }
  nodes:
    content: server node:8000 max_fails=0;
  site:
    content: listen 80;

volumes:
  postgres:
