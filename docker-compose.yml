# Copy .env.example to .env and fill it in. docs/operations.md has the rest.
#
#   docker compose up -d                                     with a GPU
#   EVERYPAGE_SERVER= docker compose up -d everypage worker  without one
name: everypage

x-everypage: &everypage
  build: .
  image: everypage:0.2.0
  pull_policy: build
  init: true
  restart: unless-stopped
  stop_grace_period: 30s

x-settings: &settings
  EVERYPAGE_HOME: /data
  EVERYPAGE_DATABASE_URL: postgresql://everypage@postgres:5432/everypage
  PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
  PREFECT_API_URL: http://prefect:4200/api
  PREFECT_API_AUTH_STRING: everypage:${PREFECT_PASSWORD:?set it in .env}
  EVERYPAGE_SERVER: ${EVERYPAGE_SERVER-http://vllm:8000/v1}
  EVERYPAGE_RERANK_SERVER: ${EVERYPAGE_RERANK_SERVER:-}
  EVERYPAGE_OWN_COMPANIES: ${EVERYPAGE_OWN_COMPANIES:-}
  HF_HOME: /data/huggingface
  HF_TOKEN: ${HF_TOKEN:-}
  TZ: ${TZ:-UTC}

x-vllm: &vllm
  image: vllm/vllm-openai:v0.36.0
  entrypoint: [vllm, serve]
  restart: unless-stopped
  ipc: host
  environment:
    VLLM_NO_USAGE_STATS: "1"
    HF_HUB_DISABLE_TELEMETRY: "1"
    HF_TOKEN: ${HF_TOKEN:-}
  volumes:
    - models:/root/.cache/huggingface
  deploy:
    resources:
      reservations:
        devices: [{driver: nvidia, count: 1, capabilities: [gpu]}]
  healthcheck:
    test: [CMD, python3, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/health')"]
    interval: 15s
    start_period: 30m # the first start downloads the model

services:
  everypage:
    <<: *everypage
    command: [everypage, serve, --no-worker]
    environment:
      <<: *settings
      EVERYPAGE_HOST: 0.0.0.0
      EVERYPAGE_PORT: "8400"
      EVERYPAGE_TOKEN: ${EVERYPAGE_TOKEN:-}
      EVERYPAGE_PUBLIC_URL: ${EVERYPAGE_PUBLIC_URL:-}
      EVERYPAGE_DIGEST_URL: ${EVERYPAGE_DIGEST_URL:-}
      EVERYPAGE_INBOX: /inbox
      EVERYPAGE_SOURCES: ${EVERYPAGE_SOURCES-/documents}
    ports:
      - ${LISTEN:-127.0.0.1:8400}:8400
    volumes:
      - data:/data
      - ${INBOX:-./inbox}:/inbox:ro
      - ${DOCUMENTS:-./documents}:/documents:ro
    depends_on:
      prefect: {condition: service_healthy}
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8400/health')"]
      interval: 10s
      start_period: 2m

  worker:
    <<: *everypage
    command: [everypage, worker, --health-file, /tmp/healthy]
    environment: *settings
    volumes:
      - data:/data
    deploy:
      replicas: ${WORKERS:-2}
    depends_on:
      everypage: {condition: service_healthy}
    healthcheck:
      test: [CMD, python, -c, "import os, time; assert time.time() - os.stat('/tmp/healthy').st_mtime < 60"]
      interval: 30s
      start_period: 2m

  # Our image, so that the server and its clients are the same release of Prefect.
  prefect:
    <<: *everypage
    command: [prefect, server, start]
    environment:
      PREFECT_SERVER_API_HOST: 0.0.0.0
      PREFECT_SERVER_API_PORT: "4200"
      PREFECT_SERVER_API_AUTH_STRING: everypage:${PREFECT_PASSWORD:?set it in .env}
      PREFECT_SERVER_DATABASE_CONNECTION_URL: postgresql+asyncpg://everypage@postgres:5432/prefect
      PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
      PREFECT_SERVER_UI_API_URL: /api
      PREFECT_SERVER_UI_STATIC_DIRECTORY: /tmp/ui
      PREFECT_SERVER_UI_SHOW_PROMOTIONAL_CONTENT: "false"
      PREFECT_SERVER_REGISTER_BLOCKS_ON_START: "false"
      PREFECT_SERVER_SERVICES_DB_VACUUM_ENABLED: events,flow_runs
      PREFECT_SERVER_ANALYTICS_ENABLED: "false"
      DO_NOT_TRACK: "1"
    depends_on:
      postgres: {condition: service_healthy}
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:4200/api/health')"]
      interval: 5s
      start_period: 3m

  postgres:
    image: postgres:15.14-bookworm
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: everypage
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    configs:
      - {source: prefect-database, target: /docker-entrypoint-initdb.d/prefect.sql}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: during its first start it answers on its socket before it is ready.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, everypage]
      interval: 5s
      start_period: 1m

  # A model with attention layers only: a hybrid reuses far less of each prompt's shared head.
  vllm:
    <<: *vllm
    command:
      - ${MODEL:-Qwen/Qwen3-8B-FP8}
      - --max-model-len=16384
      - --gpu-memory-utilization=0.82
      - --enable-prompt-tokens-details
      - '--default-chat-template-kwargs={"enable_thinking":false}'
      - '--structured-outputs-config={"backend":"xgrammar","disable_any_whitespace":true}'

  reranker:
    <<: *vllm
    profiles: [rerank]
    command:
      - ${RERANK_MODEL:-BAAI/bge-reranker-v2-m3}
      - --max-model-len=2048
      - --gpu-memory-utilization=0.1
    depends_on:
      vllm: {condition: service_healthy} # each measures the free memory as it starts

configs:
  prefect-database:
    content: CREATE DATABASE prefect;

volumes:
  data:
  models:
  postgres:
