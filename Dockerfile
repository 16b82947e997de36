FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/voiceform \
    && /opt/voiceform/bin/pip install --no-cache-dir --constraint constraints.txt '.[postgres,xlsform]'

FROM python:3.11-slim
COPY --from=build /opt/voiceform /opt/voiceform
RUN useradd --uid 10001 --create-home --home-dir /var/lib/voiceform voiceform
ENV PATH=/opt/voiceform/bin:$PATH
USER 10001
WORKDIR /var/lib/voiceform
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=10s --start-period=60s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["voiceform", "serve", "--host", "0.0.0.0", "--port", "8000"]
