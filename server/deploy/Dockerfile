# From the repository's root: docker build -f server/deploy/Dockerfile -t wordrace .

FROM python:3.13-slim AS build
COPY . /source
RUN python -m venv /opt/wordrace \
 && /opt/wordrace/bin/pip install --no-cache-dir -c /source/constraints.txt "/source[cluster]"

FROM python:3.13-slim
COPY --from=build /opt/wordrace /opt/wordrace
RUN useradd --system wordrace && install -d -o wordrace /data
USER wordrace
ENV PATH=/opt/wordrace/bin:$PATH WORDRACE_DATABASE=/data/wordrace.sqlite3
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=5s CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["wordrace", "serve", "--lan"]
