FROM python:3.14-slim-bookworm AS build
RUN pip install --no-cache-dir uv==0.14.1
ENV UV_PROJECT_ENVIRONMENT=/opt/everypage UV_PYTHON_DOWNLOADS=never UV_NO_CACHE=1
WORKDIR /source
# The libraries first, so that a change to the source does not install them again.
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-dev --extra s3 --no-install-project
COPY . .
RUN uv sync --frozen --no-dev --extra s3 --no-editable

FROM python:3.14-slim-bookworm
RUN useradd --create-home --uid 1000 everypage && install -d -o everypage -m 700 /data
COPY --from=build /opt/everypage /opt/everypage
ENV PATH=/opt/everypage/bin:$PATH EVERYPAGE_HOME=/data DO_NOT_TRACK=1 PYTHONUNBUFFERED=1
USER everypage
WORKDIR /data
EXPOSE 8400
CMD ["everypage", "serve", "--host", "0.0.0.0"]
