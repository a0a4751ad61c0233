# From the project's root: docker build -f deploy/Dockerfile -t pxxd .
FROM debian:12-slim AS builder
COPY . /source
RUN cd /source && tests/install-packages.sh build && apt-get install -y --no-install-recommends dpkg-dev
RUN cd /source && make -j"$(nproc)" BUILD=/build deb

FROM debian:12-slim
COPY --from=builder /build/deb /packages
RUN apt-get update && apt-get install -y --no-install-recommends /packages/*.deb fpc-source ca-certificates
RUN rm -rf /packages /var/lib/apt/lists && install -d -o 10001 -g 10001 -m 700 /data
USER 10001:10001
VOLUME /data
EXPOSE 7457
# Beyond loopback the daemon needs tokens: mount their folder at /run/pxxd.
ENTRYPOINT ["pxxd", "--data", "/data", "--tokens", "/run/pxxd/tokens.json"]
CMD ["--listen", "0.0.0.0:7457"]
