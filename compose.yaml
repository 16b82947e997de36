# PostgreSQL and two servers behind nginx. It needs .env, forms/ and tls/: see docs/container.md.
name: voiceform

x-server: &server
  build: .
  restart: unless-stopped
  env_file: .env
  environment:
    VOICEFORM_DB: postgresql://voiceform@database/voiceform
    # Apart from the URL, where some characters would have to be escaped.
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
    VOICEFORM_PUBLIC_URL: ${VOICEFORM_PUBLIC_URL:?Set it in .env}
    VOICEFORM_FORMS: /forms
    VOICEFORM_PROXIES: "1"
  volumes:
    - {type: bind, source: ./forms, target: /forms, read_only: true, bind: {create_host_path: false}}
  read_only: true
  tmpfs: [/tmp, "/var/lib/voiceform:uid=10001"]  # for uploads and workbooks, and for gTTS's recordings
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  ulimits: {nofile: 8192}
  stop_grace_period: 20s
  depends_on:
    database: {condition: service_healthy}

services:
  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: voiceform
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      # By TCP: while the image first sets itself up, only its socket answers.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, voiceform]
      interval: 5s
      start_period: 60s

  # nginx looks a name up only as it starts, and fails if that server is down, so these have fixed addresses.
  server-1:
    <<: *server
    networks: {default: {ipv4_address: 172.30.80.11}}
  server-2:
    <<: *server
    networks: {default: {ipv4_address: 172.30.80.12}}

  proxy:
    image: nginx:stable-alpine
    restart: unless-stopped
    ports: ["0.0.0.0:443:443"]  # by IPv6, Docker would hide each visitor's address behind its own
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
      - {type: bind, source: ./tls, target: /etc/nginx/tls, read_only: true, bind: {create_host_path: false}}
    ulimits: {nofile: 16384}
    healthcheck:
      test: [CMD, wget, --quiet, --output-document, "-", "http://127.0.0.1:8080/healthz"]
      interval: 10s
    depends_on:
      server-1: {condition: service_healthy}
      server-2: {condition: service_healthy}

networks:
  default:
    ipam:
      config: [{subnet: 172.30.80.0/24, ip_range: 172.30.80.128/25}]

volumes:
  database:
