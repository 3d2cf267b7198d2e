# For linux/amd64 and linux/arm64. Every locked dependency has a wheel for both, so nothing is compiled.
FROM python:3.11-slim-bookworm AS base

FROM base AS build
ARG EXTRAS="--extra postgres --extra bedrock"
ENV UV_PROJECT_ENVIRONMENT=/opt/hearthkeep UV_PYTHON_DOWNLOADS=never UV_NO_CACHE=1
RUN pip install --no-cache-dir uv==0.13.15
WORKDIR /build
COPY pyproject.toml uv.lock ./
# hadolint ignore=SC2086
RUN uv sync --frozen --no-dev --no-install-project --no-build $EXTRAS
COPY README.md LICENSE ./
COPY src src
# hadolint ignore=SC2086
RUN uv sync --frozen --no-dev --no-editable $EXTRAS

FROM base
RUN useradd --uid 8470 --user-group --no-create-home --home-dir /data hearthkeep \
    && install -d -o 8470 -g 8470 -m 0700 /data
COPY --from=build /opt/hearthkeep /opt/hearthkeep
# All that is written goes to /data, so the rest can be read-only.
ENV PATH=/opt/hearthkeep/bin:$PATH HEARTHKEEP_HOME=/data HF_HOME=/data/models TMPDIR=/data
USER 8470:8470
WORKDIR /data
VOLUME /data
EXPOSE 8470
HEALTHCHECK --start-period=60s --timeout=5s CMD ["python", "-Ic", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8470); c.request('GET', '/readyz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["hearthkeep"]
CMD ["serve", "--host", "0.0.0.0"]
